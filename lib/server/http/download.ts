import { promisify } from "node:util";
import { gzip } from "node:zlib";

/** Some serverless hosts refuse a reply of over 4.5 MB. */
export const MAX_REPLY_BYTES = 4_400_000;

/** A reply that is a file to save, from an endpoint that lists its type in `fileTypes`. */
export class Download {
  constructor(
    /** It goes into a header as it is, so it must hold nothing that a user typed. */
    readonly name: string,
    readonly type: string,
    readonly body: Buffer<ArrayBuffer>,
    readonly encoding?: "gzip",
  ) {}

  /** A serverless host compresses a reply only after it has checked its size. */
  async fittedToHost(): Promise<Download> {
    if (this.body.length <= MAX_REPLY_BYTES) return this;
    return new Download(this.name, this.type, await promisify(gzip)(this.body), "gzip");
  }

  get headers(): Record<string, string> {
    return {
      "content-type": this.type,
      "content-disposition": `attachment; filename="${this.name}"`,
      ...(this.encoding && { "content-encoding": this.encoding }),
    };
  }
}
