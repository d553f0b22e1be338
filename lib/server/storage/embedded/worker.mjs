// The embedded database's thread. It receives the bytes that a client would send to a PostgreSQL
// server, and answers each message with the bytes of PostgreSQL's reply.
//
// This file is JavaScript, checked through its comments, so that Node can start it as it is. The
// tests and a checkout's command line run with no bundler.
import fs from "node:fs";
import { parentPort, workerData } from "node:worker_threads";
import { PGlite, protocol } from "@electric-sql/pglite";
import { NodeFS } from "@electric-sql/pglite/nodefs";
import { flushFolder } from "../flush.mjs";

/**
 * `activity` is shared memory, where this thread counts its file operations to show that it is alive.
 * `program` is PostgreSQL as an earlier thread compiled it.
 * @typedef {{ folder: string, activity: Int32Array, program?: WebAssembly.Module }} WorkerData
 * @typedef {Uint8Array | "close"} ToWorker
 * @typedef {{ program?: WebAssembly.Module }} Started
 * @typedef {{ code: string, message: string }} Crash
 * @typedef {Uint8Array | Started | Crash} FromWorker
 */

/**
 * The parts of Emscripten's file system that are changed here. PGlite has no types for them.
 * @typedef {{ parent: FileNode }} FileNode
 * @typedef {object} HostFiles
 * @property {(node: FileNode) => string} realPath
 * @property {<Value>(operation: () => Value) => Value} tryFSOperation
 * @property {(error: { code?: string }) => number} convertNodeCode
 * @property {{ mknod(parent: FileNode, ...rest: unknown[]): FileNode }} node_ops
 * @property {{ fsync?(stream: { nfd: number, node: FileNode & { isFolder: boolean } }): number }} stream_ops
 */

const START_PARAMS = [
  // `-F` turns flushing off.
  ...PGlite.defaultStartParams.filter((param) => param !== "-F"),
  ...[
    // The default method is `fdatasync`, which Emscripten ignores.
    "wal_sync_method=fsync",
    // Emscripten's `fallocate` reserves no space, so a full disk would be found only later.
    "file_extend_method=write_zeros",
    "shared_buffers=16MB",
    // A prepared statement keeps its plan, and one made for an empty table would read all of it.
    "enable_seqscan=off",
    // The default is for spinning disks, and would sort a whole history to get one page of it.
    "random_page_cost=1.1",
    "log_min_messages=fatal",
    "log_line_prefix=%e ",
  ].flatMap((setting) => ["-c", setting]),
];

/** PGlite leaves PostgreSQL's loop with this status after an ordinary SQL error. */
const SQL_ERROR_STATUS = 100;

/** The protocol's AuthenticationOk and ReadyForQuery. */
const GREETING = Uint8Array.from(Buffer.from("R\0\0\0\x08\0\0\0\0Z\0\0\0\x05I"));

/** @type {WorkerData} */
const { folder, activity } = workerData;

/** @type {WorkerData["program"]} */
let program = workerData.program;

/** @type {Crash | null} */
let fatalError = null;

/** PGlite's folder on the host, with the flushing that PGlite leaves out. */
class FlushingFolder extends NodeFS {
  /**
   * @override
   * @type {NodeFS["init"]}
   */
  async init(postgres, options) {
    const { emscriptenOpts } = await super.init(postgres, options);
    emscriptenOpts.preRun?.push(({ NODEFS }) => {
      const files = /** @type {HostFiles} */ (/** @type {unknown} */ (NODEFS));
      addFlushing(files);
      watchOperations(files);
    });
    emscriptenOpts.instantiateWasm = keepingProgram(emscriptenOpts.instantiateWasm);
    return { emscriptenOpts };
  }
}

/**
 * PGlite does not say what it has compiled, except to the callback of this step.
 * @typedef {(instance: WebAssembly.Instance, compiled: WebAssembly.Module) => void} Instantiated
 * @typedef {(imports: WebAssembly.Imports, done: Instantiated) => unknown} Instantiate
 * @param {Instantiate} instantiate
 * @returns {Instantiate}
 */
function keepingProgram(instantiate) {
  return (imports, done) =>
    instantiate(imports, (instance, compiled) => done(instance, (program = compiled)));
}

/**
 * PostgreSQL flushes a folder after it renames a file there. It does not after it creates a table's
 * file, so a new file's first flush also flushes its folder.
 * @param {HostFiles} files
 * @returns {void}
 */
function addFlushing(files) {
  /** @type {WeakSet<FileNode>} */
  const foldersWithNewFiles = new WeakSet();
  const { mknod } = files.node_ops;
  files.node_ops.mknod = (parent, ...rest) => {
    foldersWithNewFiles.add(parent);
    return mknod(parent, ...rest);
  };
  files.stream_ops.fsync = ({ nfd, node }) =>
    files.tryFSOperation(() => {
      if (!node.isFolder) fs.fdatasyncSync(nfd);
      const parent = node.isFolder ? node : node.parent;
      if (node.isFolder || foldersWithNewFiles.has(parent)) flushFolder(files.realPath(parent));
      foldersWithNewFiles.delete(parent);
      return 0;
    });
}

/**
 * @param {HostFiles} files
 * @returns {void}
 */
function watchOperations(files) {
  const { tryFSOperation, convertNodeCode } = files;
  files.tryFSOperation = (operation) => {
    Atomics.add(activity, 0, 1);
    return tryFSOperation(operation);
  };
  // A quota that is used up has the same remedy as a full disk.
  files.convertNodeCode = (error) =>
    convertNodeCode(error.code === "EDQUOT" ? { code: "ENOSPC" } : error);
}

/**
 * Keeps the first fatal error in PostgreSQL's log, since what PGlite throws says only "Aborted()".
 * @param {string} line
 * @returns {boolean} Whether PGlite should print the line.
 */
function readLog(line) {
  const [, code, message] = /^(\w{5}) (?:FATAL|PANIC): +(.*)/.exec(line) ?? [];
  if (code && message) fatalError ??= { code, message };
  return false;
}

/**
 * @param {FromWorker} message
 * @returns {void}
 */
function send(message) {
  parentPort?.postMessage(message);
}

/**
 * Ends this thread, and not the process.
 * @param {unknown} error
 * @returns {never}
 */
function crash(error) {
  send(fatalError ?? { code: "XX000", message: error instanceof Error ? error.message : "crash" });
  process.exit(1);
}

/**
 * PGlite swallows the exception with which PostgreSQL stops, and calls it again: it then spins for
 * ever, or runs on with broken state. After a fatal error only a replay of the log is safe.
 * @param {PGlite} postgres
 * @returns {void}
 */
function stopOnFatalErrors({ Module }) {
  const handleMessage = Module._PostgresMainLoopOnce;
  Module._PostgresMainLoopOnce = () => {
    try {
      handleMessage();
    } catch (error) {
      if (Object(error).status === SQL_ERROR_STATUS && !fatalError) throw error;
      crash(error);
    }
  };
}

/**
 * @param {PGlite} postgres
 * @param {Uint8Array} request
 * @returns {Promise<Uint8Array>}
 */
async function execute(postgres, request) {
  /** @type {Uint8Array[]} */
  const parts = [];
  await postgres.execProtocolRawStream(request, {
    syncToFs: false,
    onRawData: (bytes) => void parts.push(bytes.slice()),
  });
  return parts.length === 1 && parts[0] ? parts[0] : new Uint8Array(Buffer.concat(parts));
}

/**
 * @param {PGlite} postgres
 * @param {ToWorker} request
 * @returns {Promise<void>}
 */
async function answer(postgres, request) {
  if (request === "close") {
    await postgres.close();
    process.exit(0);
  }
  // Only a connection's first message begins with a zero. There is one session, so it is reset.
  if (request[0] !== 0) return send(await execute(postgres, request));
  await execute(postgres, protocol.serialize.query("rollback; deallocate all"));
  send(GREETING);
}

/** @returns {Promise<void>} */
async function start() {
  const postgres = await PGlite.create({
    fs: new FlushingFolder(folder),
    startParams: START_PARAMS,
    onStderr: readLog,
    pgliteWasmModule: program,
  });
  stopOnFatalErrors(postgres);
  send({ program });
  parentPort?.on("message", (request) => void answer(postgres, request).catch(crash));
}

start().catch(crash);
