// One entry, so that they arrive in one request.
export { Bubbles } from "./Bubbles";
export { Mute } from "./Mute";
export { Picker } from "./Picker";
