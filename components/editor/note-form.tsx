import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { Field, Input, Select } from '@/components/ui';
import type { EditableFields } from '@/lib/document/edit/frontmatter-edit';
import { setNoteFields } from '@/lib/document/edit/frontmatter-edit';
import { readFrontmatter } from '@/lib/document/frontmatter';
import { noteFields } from '@/lib/document/note';
import { NOTE_TYPES } from '@/lib/document/note-types';

/** A field that keeps what is typed while it has the focus, since the file gives it back trimmed. */
function TypedInput({ value = '', onChange }: { value?: string; onChange(value: string | undefined): void }) {
  const [typed, setTyped] = useState<string>();
  return (
    <Input
      value={typed ?? value}
      onBlur={() => setTyped(undefined)}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(target.value.trim() || undefined);
      }}
    />
  );
}

/** A topic file's name, description and type. Each edits its own line of the text and nothing else. */
export function NoteForm({ text, onChange }: { text: string; onChange(text: string): void }) {
  const t = useTranslations();
  const { name, description, type } = noteFields(readFrontmatter(text));
  const set = (fields: EditableFields): void => onChange(setNoteFields(text, fields));
  return (
    <div className="grid grid-cols-[1fr_2fr_8rem] gap-3">
      <Field label={t('ui.name')}>
        <TypedInput value={name} onChange={(value) => set({ name: value })} />
      </Field>
      <Field label={t('ui.description')}>
        <TypedInput value={description} onChange={(value) => set({ description: value })} />
      </Field>
      <Field label={t('ui.type')}>
        <Select
          value={type ?? ''}
          onChange={(event) => set({ type: NOTE_TYPES.find((each) => each === event.target.value) })}
        >
          <option value="">{t('noteType.untyped')}</option>
          {NOTE_TYPES.map((each) => (
            <option key={each} value={each}>
              {t(`noteType.${each}`)}
            </option>
          ))}
        </Select>
      </Field>
    </div>
  );
}
