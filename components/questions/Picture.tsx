/* eslint-disable @next/next/no-img-element -- A picture is shrunk before it is uploaded. */
import { ImageOff, Maximize2, ZoomIn, ZoomOut } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { useMessages } from "@/hooks/useMessages";
import { pictureMessages } from "@/lib/i18n/pictures";

/** The box's size never depends on the picture, so nothing moves when it loads. */
const BOXES = {
  /** In a column, it takes the height that the question and its answers leave. */
  card: "min-h-16 grow md:min-h-24",
  list: "my-1 h-28 w-44 max-w-full shrink-0 rounded-lg border border-line bg-sunken",
};

type Props = { picture: { url: string; alt: string }; on: keyof typeof BOXES };

/** A question's picture, which a tap enlarges. If it cannot be loaded, its description is shown. */
export function Picture({ picture: { url, alt }, on }: Props): ReactNode {
  const t = useMessages(pictureMessages);
  // These hold an address, so that neither outlasts its question.
  const [failed, setFailed] = useState<string | null>(null);
  const [enlarged, setEnlarged] = useState<string | null>(null);
  const description = alt || t.undescribed;

  if (failed === url) {
    return (
      <div className={`relative ${BOXES[on]}`}>
        <button
          type="button"
          onClick={() => setFailed(null)}
          className="absolute inset-0 flex size-full flex-col items-center justify-center-safe gap-1 overflow-y-auto rounded-lg bg-sunken p-2 text-sm leading-snug"
        >
          <bdi className="font-bold">{description}</bdi>{" "}
          <span className="text-xs text-ink-soft">
            <ImageOff className="mr-1 inline size-3.5" />
            {t.missing}
          </span>
        </button>
      </div>
    );
  }
  return (
    <div className={`relative ${BOXES[on]}`}>
      <img
        key={url}
        src={url}
        alt={description}
        loading={on === "list" ? "lazy" : "eager"}
        onError={() => setFailed(url)}
        className="absolute inset-0 size-full rounded-[inherit] object-contain text-transparent"
      />
      <button
        type="button"
        aria-label={t.enlarge}
        onClick={() => setEnlarged(url)}
        className="absolute inset-0 flex size-full cursor-zoom-in items-end justify-end rounded-lg"
      >
        <Maximize2 className="size-6 rounded-md bg-scrim p-1 text-on-navy in-[.tv]:hidden" />
      </button>
      {enlarged === url && (
        <Enlarged url={url} alt={description} onClose={() => setEnlarged(null)} />
      )}
    </div>
  );
}

function Enlarged({ url, alt, onClose }: Props["picture"] & { onClose(): void }): ReactNode {
  const t = useMessages(pictureMessages);
  const [isZoomed, setZoomed] = useState(false);
  return (
    <Dialog wide title={t.title} onClose={onClose}>
      <div tabIndex={0} role="group" aria-label={t.title} className="-mx-4 h-[62dvh] overflow-auto">
        <img
          src={url}
          alt={alt}
          className={`max-w-none object-contain ${isZoomed ? "min-h-full w-[250%]" : "size-full"}`}
        />
      </div>
      <Button className="self-center" onClick={() => setZoomed(!isZoomed)}>
        {isZoomed ? <ZoomOut /> : <ZoomIn />}
        {isZoomed ? t.zoomOut : t.zoomIn}
      </Button>
    </Dialog>
  );
}
