declare module "saxen" {
  export class Parser {
    on(
      event: "openTag",
      handler: (name: string, attributes: () => Record<string, string>) => void,
    ): this;
    on(event: "closeTag" | "text" | "cdata", handler: (value: string) => void): this;
    on(event: "error", handler: (error: Error) => void): this;
    parse(xml: string): Error | null;
  }
}
