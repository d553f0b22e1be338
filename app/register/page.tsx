import type { ReactNode } from "react";
import { Entry } from "@/components/account/Entry";

export default function Page(): ReactNode {
  return <Entry purpose="register" />;
}
