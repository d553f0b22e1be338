import { Layers } from "lucide-react";
import type { ReactNode } from "react";
import { Chip } from "@/components/ui/Chip";
import { Name } from "@/components/ui/Name";
import { useMessages } from "@/hooks/useMessages";
import { packPlayMessages } from "@/lib/i18n/packs-play";

export function PackChip({ name }: { name: string }): ReactNode {
  const t = useMessages(packPlayMessages);
  return (
    <Chip>
      <Layers />
      {t.pack}: <Name className="max-w-40! text-ink sm:max-w-64!">{name}</Name>
    </Chip>
  );
}
