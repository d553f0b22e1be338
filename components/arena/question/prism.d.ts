/** The tokenizer alone: the package's entry point adds languages that no question uses. */
declare module "prismjs/components/prism-core" {
  import Prism from "prismjs";
  export default Prism;
}

declare module "prismjs/components/prism-*";
