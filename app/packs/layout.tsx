import type { ReactNode } from "react";
import { PictureUploads } from "@/components/packs/pictures/uploads";

export default function PacksLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      {children}
      <PictureUploads />
    </>
  );
}
