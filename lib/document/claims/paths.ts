import { NOT_PRESENT, perStatement, type Statement, sentencesOf } from '../statements';

const EXTENSION =
  /\.(?:[cm]?[jt]sx?|json[cl5]?|ya?ml|toml|ini|cfg|conf|env|mdx?|txt|rst|html?|s?css|less|vue|svelte|astro|py|rb|go|rs|java|kts?|swift|php|[ch]|cc|cpp|hpp|cs|lua|dart|exs?|sh|bash|zsh|ps1|bat|sql|prisma|graphql|proto|gradle|xml|tf|csv|service|plist|pem|ipynb)$/i;
const CANDIDATE =
  /(?<![\p{L}\p{M}\p{N}_@$%:/\\.*<>{}[\]~=+-])(?:~|\.{1,2}|[\p{L}\p{N}_.-]{1,100})?(?:\/[\p{L}\p{M}\p{N}_.@+-]{1,100}){1,20}(?![\w/*<{[$(\\])/gu;
const ELSEWHERE =
  /\b(?:ssh|scp|rsync|server|remote|vps|ec2|host|prod(?:uction)?|staging|container|docker|pod|vm|ci|runner|bucket|s3|upstream|branch|(?:other|another|separate|sibling|their) (?:repo\w*|project|machine)|laptop|device|url|endpoint|route|GET|POST)\b|서버|원격|컨테이너|브랜치|다른 (?:저장소|레포|프로젝트)|サーバ|リモート|本番|コンテナ|ブランチ|服务器|远程|容器/i;
const PLACEHOLDER =
  /(?:^|[/_.-])(?:path\/to|foo|bar|baz|example|my|your|some|name|x{3}|yyyy|n{3})(?:[/_.-]|$)|\.{3}|(?:^|\/)(?:My|Your)[A-Z]|(?:Name|NAME)\b/;
/** What these hold is made by a build or an install, so it is often absent. */
const GENERATED =
  /(?:^|\/)(?:node_modules|dist|build|out|target|coverage|tmp|temp|logs?|vendor|generated|\.git|\.next|\.cache|\.?venv)\/|\.env(?:\.|$)|\.local\./;

/** The start of a quoted path with a space in a folder's name, whose last word is no path of its own. */
const AFTER_SPACED_FOLDER = /[`"<][^\s`"<]*\/(?:[\p{L}\p{N}_-]+ ){1,3}$/u;

/** The local files that a line says are there. Routes, patterns, packages and other machines' paths are none. */
export function pathsIn({ text, fenced }: Statement): { written: string }[] {
  if (fenced) return [];
  return sentencesOf(text.replace(/\b[a-z][a-z+]{1,20}:\/\/\S+/g, ' ')).flatMap((sentence) => {
    const matches = [...sentence.matchAll(CANDIDATE)];
    const words = matches.length > 0 ? sentence.replace(CANDIDATE, ' ') : '';
    if (NOT_PRESENT.test(words) || ELSEWHERE.test(words)) return [];
    return matches.flatMap(({ 0: match, index }) => {
      if (AFTER_SPACED_FOLDER.test(sentence.slice(Math.max(0, index - 200), index))) return [];
      // A Korean particle or a Japanese sentence clings to the name.
      const written = match
        .replace(/(\.[a-z\d]{1,10})[^\p{ASCII}]+\.*$/iu, '$1')
        .replace(/\.+$/, '')
        .replace(/^[^/]*[\p{sc=Hiragana}\p{sc=Han}](?=[\w.-]+\/)/u, '');
      const [head = '', ...rest] = written.split('/');
      const isHost = /^(?:[\w-]+\.)+[a-z]{2,}$/i.test(head);
      const isList =
        rest.slice(0, -1).some((part) => EXTENSION.test(part)) ||
        (/^[A-Z]\w+\.js$/.test(rest.at(-1) ?? '') && /^[A-Z]/.test(head));
      const isFile = EXTENSION.test(written) || (head === '~' && /^[\w./~-]+$/.test(written));
      return isFile && !isHost && !isList && !PLACEHOLDER.test(written) && !GENERATED.test(written) ? { written } : [];
    });
  });
}

export const pathsOf = perStatement(/\/[^\s/]/, pathsIn);
