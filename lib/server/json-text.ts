/** A reply that is already JSON, such as one that a worker made or that many callers share. */
export class JsonText<Value> {
  /** Only a type: it ties the text to the endpoint's output. */
  declare readonly value: Value;

  /** A very long text is given as UTF-8, which spares the time to encode it when it is sent. */
  constructor(readonly text: string | Buffer<ArrayBuffer>) {}
}
