/* The components that `onDemand` loads, together in one script. */
export { OptionsReveal, PickOne, TickMany } from "./options/Options";
export { OrderReveal } from "./order/OrderReveal";
export { Sorter } from "./order/Sorter";
export { TypedBox } from "./typed/TypedBox";
export { TypedReveal } from "./typed/TypedReveal";
