import { Camera, ImagePlus, Trash2 } from "lucide-react";
import {
  useEffect,
  useEffectEvent,
  useId,
  useRef,
  useState,
  type ComponentProps,
  type ReactNode,
} from "react";
import type { FieldsProps } from "@/components/questions/kinds/contract";
import { Picture } from "@/components/questions/Picture";
import { Button, IconButton } from "@/components/ui/Button";
import { Note } from "@/components/ui/Field";
import { useFailureText } from "@/components/ui/useFailureText";
import { useMessages } from "@/hooks/useMessages";
import { api } from "@/lib/client/api";
import { LONGEST } from "@/lib/client/packs/fields";
import { shrink } from "@/lib/client/pictures/shrink";
import { dataUrlOf, uploadPicture } from "@/lib/client/pictures/transfer";
import { pictureFieldMessages } from "@/lib/i18n/picture-field";
import { useSettings } from "@/store/settings";
import { useFaultText } from "../editor/useFieldProps";
import { TextBox } from "../TextBox";

/** The editor's field for a question's picture and its description. */
export function PictureField({ fields, faults, onChange }: FieldsProps): ReactNode {
  const { picture } = fields;
  const faultText = useFaultText();
  const t = useMessages(pictureFieldMessages);
  const noteId = useId();
  const files = useRef<HTMLInputElement>(null);
  const camera = useRef<HTMLInputElement>(null);
  const chooser = useRef<HTMLButtonElement>(null);
  const { news, add, remove } = useAdding({ fields, onChange });
  useDropAndPaste(add);
  const picker: ComponentProps<"input"> = {
    type: "file",
    accept: "image/*",
    hidden: true,
    onChange({ target }) {
      if (target.files?.[0]) add(target.files[0]);
      // Clearing the input lets the same file be chosen again.
      target.value = "";
    },
  };

  return (
    <fieldset className="flex min-w-0 flex-col gap-1.5" aria-describedby={noteId}>
      <legend className="mb-1.5 font-bold">{t.picture}</legend>
      <div className="flex flex-col gap-2 rounded-xl border border-dashed border-edge p-2 pb-2.5">
        {picture && (
          <div className="flex h-44 gap-1">
            <Picture picture={picture} on="card" />
            <IconButton
              label={t.remove}
              onClick={() => {
                remove();
                chooser.current?.focus();
              }}
            >
              <Trash2 />
            </IconButton>
          </div>
        )}
        <div className="flex flex-wrap items-center gap-2">
          <Button ref={chooser} size="small" onClick={() => files.current?.click()}>
            <ImagePlus />
            {picture ? t.replace : t.choose}
          </Button>
          <Button
            size="small"
            className="not-pointer-coarse:hidden"
            onClick={() => camera.current?.click()}
          >
            <Camera />
            {t.photograph}
          </Button>
          <span className="text-sm text-ink-soft pointer-coarse:hidden">{t.orDrop}</span>
        </div>
      </div>
      <input ref={files} {...picker} />
      <input ref={camera} {...picker} capture="environment" />
      <Note id={noteId} {...news} />
      {picture && (
        <TextBox
          label={t.description}
          hint={t.descriptionHint}
          error={faultText(faults.alt, picture.alt, LONGEST.alt)}
          value={picture.alt}
          dir="auto"
          onChange={({ target }) =>
            onChange({ ...fields, picture: { ...picture, alt: target.value } })
          }
        />
      )}
    </fieldset>
  );
}

type News = { hint?: string; error?: string };

/**
 * Shrinks a file and uploads it. Meanwhile the field holds the picture itself, as a data URL. So if
 * the upload fails, or the form is closed first, the picture goes up when the pack is saved.
 */
function useAdding(form: Omit<FieldsProps, "faults">): {
  news: News;
  add(file: Blob): void;
  remove(): void;
} {
  const t = useMessages(pictureFieldMessages);
  const textOf = useFailureText();
  const [news, setNews] = useState<News>({});
  // The rest of the form may be typed in during an upload, so its end needs the newest props.
  const latest = useRef<typeof form | null>(form);
  useEffect(() => {
    latest.current = form;
    return () => void (latest.current = null);
  });
  const turns = useRef(0);

  function show(url: string): void {
    if (!latest.current) return;
    const { fields, onChange } = latest.current;
    onChange({ ...fields, picture: { url, alt: fields.picture?.alt ?? "" } });
  }

  async function add(file: Blob): Promise<void> {
    const turn = ++turns.current;
    setNews({ hint: t.working });
    const small = await shrink(file);
    const inline = small && (await dataUrlOf(small));
    if (turn !== turns.current) return;
    if (!inline) return setNews({ error: t.unopened });
    show(inline);
    // A visitor becomes a guest first, so that the picture has an owner.
    const guest = await api.guest(useSettings.getState().name || undefined);
    const stored = guest.ok ? await uploadPicture(api, small) : guest;
    if (turn !== turns.current) return;
    if (!stored.ok) return setNews({ error: t.notUploaded(textOf(stored.reason)) });
    show(stored.value);
    setNews({ hint: t.added });
  }

  function remove(): void {
    turns.current++;
    setNews({});
    form.onChange({ ...form.fields, picture: undefined });
  }

  return { news, add: (file) => void add(file), remove };
}

/** Takes a file that is dropped or pasted anywhere in the window. */
function useDropAndPaste(onFile: (file: File) => void): void {
  const take = useEffectEvent((event: Event, [file]: Iterable<File> = []) => {
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    onFile(file);
  });

  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const onPaste = (event: ClipboardEvent): void => {
      // Word and Excel copy a picture of the text along with the text.
      const isTyping = event.target instanceof Element && event.target.matches("input, textarea");
      const isText = isTyping && event.clipboardData?.getData("text/plain");
      if (!isText) take(event, event.clipboardData?.files);
    };
    const onDragOver = (event: DragEvent): void => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    };
    addEventListener("paste", onPaste, options);
    addEventListener("dragover", onDragOver, options);
    addEventListener("drop", (event) => take(event, event.dataTransfer?.files), options);
    return () => listening.abort();
  }, []);
}
