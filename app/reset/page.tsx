import type { ReactNode } from "react";
import { AuthPage } from "@/components/account/AuthPage";

export default function Page(): ReactNode {
  return <AuthPage purpose="reset" />;
}
