import { Check, Copy } from "lucide-react";
import { useEffect, useId, useRef, type ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { Named } from "@/components/ui/Name";
import { useCopy } from "@/hooks/useCopy";
import { useMessages } from "@/hooks/useMessages";
import type { BotTokenReply } from "@/lib/api/bots";
import { shareMessages } from "@/lib/i18n/lobby";
import { ownBotMessages } from "@/lib/i18n/own-bots";

function commandsFor(origin: string, token: string): string {
  return [
    `curl -O ${origin}/examples/random-bot.mjs`,
    `SOBREMESA_URL=${origin} SOBREMESA_TOKEN=${token} node random-bot.mjs y easy`,
  ].join("\n");
}

/** A new token. It is no dialog, which a stray tap could close for good. */
export function Token({ bot, token, onSaved }: BotTokenReply & { onSaved(): void }): ReactNode {
  const t = useMessages(ownBotMessages);
  const titleId = useId();
  const section = useRef<HTMLElement>(null);

  useEffect(() => {
    section.current?.focus({ preventScroll: true });
    section.current?.scrollIntoView({ block: "nearest" });
  }, []);

  return (
    <section
      ref={section}
      tabIndex={-1}
      aria-labelledby={titleId}
      className="lid flex scroll-m-3 flex-col gap-4 p-5 outline-none sm:p-7"
    >
      <div>
        <h2 id={titleId} className="font-display text-xl font-bold text-brass-light sm:text-2xl">
          <Named text={t.tokenOf} name={bot.name} />
        </h2>
        <p className="text-on-lid-soft">{t.once}</p>
      </div>
      <Copyable label={t.tokenLabel} action={t.copyToken} text={token} />
      <Copyable
        label={t.command}
        hint={t.commandHint}
        action={t.copyCommand}
        text={commandsFor(location.origin, token)}
      />
      <Button variant="primary" className="md:self-end" onClick={onSaved}>
        {t.saved}
      </Button>
    </section>
  );
}

type CopyableProps = { label: string; hint?: string; action: string; text: string };

function Copyable({ label, hint, action, text }: CopyableProps): ReactNode {
  const { copyByHand } = useMessages(ownBotMessages);
  const share = useMessages(shareMessages);
  const id = useId();
  const { field, copied, button } = useCopy<HTMLTextAreaElement>();

  return (
    <div className="flex flex-col gap-1.5">
      <label htmlFor={id} className="font-bold">
        {label}
      </label>
      {hint && <p className="-mt-1.5 text-sm text-on-lid-soft">{hint}</p>}
      <div className="grid items-start gap-2 md:grid-cols-[1fr_14rem]">
        <textarea
          id={id}
          ref={field}
          readOnly
          value={text}
          rows={text.split("\n").length * 2}
          spellCheck={false}
          onFocus={(event) => event.target.select()}
          className="field-sizing-content min-h-11 w-full min-w-0 resize-none rounded-xl border border-current/30 bg-lid-deep px-3 py-2.5 font-mono text-sm break-all"
        />
        <Button {...button}>
          {copied ? <Check /> : <Copy />}
          <span aria-live="polite">{copied ? share.copied : action}</span>
        </Button>
      </div>
      {copied === false && (
        <p role="alert" className="text-sm">
          {copyByHand}
        </p>
      )}
    </div>
  );
}
