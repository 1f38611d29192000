import { EyeOff, ImageOff } from 'lucide-react';
import { type ComponentProps, memo, type ReactNode } from 'react';
import Markdown, { type Components, type ExtraProps } from 'react-markdown';
import remarkCjkFriendly from 'remark-cjk-friendly/parseOnly';
import remarkGfm from 'remark-gfm';
import { useTranslations } from 'use-intl';
import { Badge, Callout, TextLink } from '@/components/ui';
import { commentSpans } from '@/lib/document/clean-text';
import { CutLine } from './cut-line';
import { ALERTS, renderGitHubMarkup } from './github-markup';
import { MentionMark } from './mention-mark';
import { type Mention, markMentions } from './mentions';
import { markUnloaded } from './unloaded';

/** Markdown's parser is too slow for more, so a longer text is shown as it is. */
const MAX_RENDERED_LENGTH = 100_000;
/** One tilde writes a range in Korean and Japanese, as in `1~3개`, and strikes nothing out. */
const GFM_OPTIONS = { singleTilde: false };
const DEEP_NESTING = /^[ \t>*+-]{120}|[[*_]{200}/m;

export const canRender = (text: string): boolean => text.length <= MAX_RENDERED_LENGTH && !DEEP_NESTING.test(text);

function StrippedComment({ children }: { children?: ReactNode }) {
  const t = useTranslations();
  return (
    <span
      data-stripped
      className="block rounded-md border border-line-strong border-dashed px-3 py-2 text-muted text-xs"
    >
      <span className="flex items-center gap-1.5 font-medium">
        <EyeOff className="size-3.5" />
        {t('file.stripped')}
      </span>
      <span className="block whitespace-pre-wrap font-mono leading-5">{children}</span>
    </span>
  );
}

function Quote({ node, children, ...props }: ComponentProps<'blockquote'> & ExtraProps) {
  const t = useTranslations();
  const alert = ALERTS.find((each) => each === node?.properties.dataAlert);
  return (
    <blockquote {...props}>
      {alert && <p data-alert-title>{t(`file.alert.${alert}`)}</p>}
      {children}
    </blockquote>
  );
}

/** The page has its own outline, so a file's headings are all of one level, and differ only in size. */
function heading(level: number) {
  return ({ node: _, ...props }: ComponentProps<'h2'> & ExtraProps) => <h2 {...props} data-heading={level} />;
}

const FIXED: Components = {
  ...Object.fromEntries([1, 2, 3, 4, 5, 6].map((level) => [`h${level}`, heading(level)])),
  blockquote: Quote,
  // An image would tell its host that the file was opened.
  img: ({ alt, src }) => <Badge icon={ImageOff}>{alt || String(src ?? '')}</Badge>,
  span({ node, ...props }) {
    if (node?.properties.dataCutLine) return <CutLine />;
    return node?.properties.dataStripped ? <StrippedComment>{props.children}</StrippedComment> : <span {...props} />;
  },
  input: ({ checked }) => <span>{checked ? '☑' : '☐'}</span>,
};

interface MarkdownViewProps {
  /** Without its frontmatter. */
  text: string;
  /** The page that a relative link leads to. A link without one is shown as text. */
  linkTo?(target: string): string | undefined;
  /** Whether Claude Code strips this file's comments. It does not in a topic file, which Claude opens itself. */
  stripsComments?: boolean;
  /** The last line of `text` that Claude gets, if it is cut. */
  lastLine?: number;
  /** Each with its line in `text`. */
  mentions?: readonly Mention[];
}

/** Untrusted Markdown: HTML stays text but for a few bare tags, and nothing is fetched. */
export const MarkdownView = memo(function MarkdownView({
  text,
  linkTo,
  stripsComments,
  lastLine,
  mentions = [],
}: MarkdownViewProps) {
  const t = useTranslations();
  if (!canRender(text)) {
    return (
      <div className="space-y-3">
        <Callout tone="neutral">{t('ui.notRendered')}</Callout>
        <pre className="wrap-anywhere whitespace-pre-wrap font-mono text-xs leading-5">{text}</pre>
      </div>
    );
  }
  const a: Components['a'] = ({ href = '', children }) => {
    if (/^https?:\/\//i.test(href)) {
      return (
        <TextLink href={href} target="_blank" rel="noreferrer" title={href}>
          {children}
        </TextLink>
      );
    }
    const page = linkTo?.(href);
    return page ? <TextLink href={page}>{children}</TextLink> : <span title={href}>{children}</span>;
  };
  const mark: Components['mark'] = ({ node }) => {
    const mention = mentions[Number(node?.properties.dataAt)];
    return mention && <MentionMark mention={mention} label={node?.properties.dataLabel as string | undefined} />;
  };
  const comments = stripsComments ? commentSpans(text).spans : [];
  return (
    <div className="prose">
      <Markdown
        remarkPlugins={[[remarkGfm, GFM_OPTIONS], remarkCjkFriendly]}
        rehypePlugins={[renderGitHubMarkup, [markUnloaded, { comments, lastLine }], [markMentions, mentions]]}
        components={{ ...FIXED, a, mark }}
      >
        {text}
      </Markdown>
    </div>
  );
});
