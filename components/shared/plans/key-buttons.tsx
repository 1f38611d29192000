import { useShortcuts } from '@/components/client';
import { Kbd } from '@/components/ui';
import { WriteButton } from './write-button';

export interface KeyChoice {
  /** A capital letter. */
  key: string;
  label: string;
  run(): unknown;
}

/** Choices that each have a button and a key. A key that is held down chooses once. */
export function KeyButtons({ choices, isReady, small }: { choices: KeyChoice[]; isReady: boolean; small?: boolean }) {
  useShortcuts(
    Object.fromEntries(
      choices.map(({ key, run }) => [`Key${key}`, (event: KeyboardEvent) => isReady && !event.repeat && run()]),
    ),
  );
  return choices.map(({ key, label, run }) => (
    <WriteButton key={key} small={small} aria-keyshortcuts={key} disabled={!isReady} onClick={() => run()}>
      {label}
      <span aria-hidden className="flex">
        <Kbd>{key}</Kbd>
      </span>
    </WriteButton>
  ));
}
