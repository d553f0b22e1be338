import { packImport, type PackImport } from "@/lib/client/packs/import";
import { forgetFile } from "@/lib/client/packs/kept-file";
import { fieldsOf } from "./deviceStore";
import { IMPORTS_KEY, personalStore } from "./personal";

type Imports = Readonly<Partial<Record<string, PackImport>>>;

function readImports(stored: unknown): Imports {
  const imports = Object.entries(fieldsOf(stored)).flatMap(([id, kept]) => {
    const { data } = packImport.safeParse(kept);
    return data ? [[id, data] as const] : [];
  });
  return Object.fromEntries(imports);
}

/** The file that is being checked for each pack, by the pack's id or `NEW_PACK`. */
export const usePackImports = personalStore(IMPORTS_KEY, readImports);

export function keepImport(id: string, next: PackImport | null): void {
  const { [id]: old, ...others } = usePackImports.getState();
  usePackImports.setState(next ? { ...others, [id]: next } : others, true);
  if (old && old.file.id !== next?.file.id) void forgetFile(old.file);
}
