import { useEffect, useRef } from 'react';
import { useQuery, useShortcuts } from '@/components/client';
import { Input } from '@/components/ui';

/** A search box for the address's `q`. It follows the address, such as after Back. */
export function SearchBox({ label, className }: { label: string; className?: string }) {
  const { get, set } = useQuery();
  const q = get('q') ?? '';
  const box = useRef<HTMLInputElement>(null);
  /** What was typed and has not come back yet. The address lags, and writing it into the box would undo later keys. */
  const underWay = useRef<string[]>([]);
  useShortcuts({ Slash: () => box.current?.focus() });
  useEffect(() => {
    const echo = underWay.current.indexOf(q);
    underWay.current = echo < 0 ? [] : underWay.current.slice(echo + 1);
    if (echo < 0 && box.current && box.current.value !== q) box.current.value = q;
  }, [q]);
  return (
    <Input
      ref={box}
      type="search"
      maxLength={500}
      aria-label={label}
      placeholder={label}
      onChange={({ target }) => {
        underWay.current.push(target.value);
        set({ q: target.value });
      }}
      onBlur={() => {
        underWay.current = [];
      }}
      className={className}
    />
  );
}
