const FILLER =
  /x{4}|\*{2}|•|…|\.{3}|_{3}|#{3}|0{8}|example|placeholder|redacted|change[-_]?(?:me|this|it)|replace[-_]?(?:me|this|with)|(?:^|[^a-z])(?:your|dummy|fake|sample|todo|tbd)|[-_]here\b|^my[-_]?(?:\w+[-_])?(?:pass|secret|token|api|key)/i;
const TEMPLATE = /^[<[{(%@]|^\$(?:[{(]|[A-Z_][A-Z\d_]*$|[a-z_]+$|\d$|env:)|\$\{|\{\{|<[\w-]+>/;
const STOCK =
  /^(?:(?:test|dev|local|demo|mock|super|top|secure|strong|new|old|some|db|app|admin|root|user|api|access|auth|jwt)[-_]?){0,2}(?:pass(?:word|wd)?|pwd?|secret|token|key|test|postgres|mysql|redis|guest|root|admin|user|dev|foo|bar|abc|xyz)(?:[-_]?(?:key|token|secret|password|value))?(?:[-_]?1(?:23(?:456?)?)?)?!?$/i;

/** Whether a value only shows where a secret would go, or is a stock word that every tutorial uses. */
export function isPlaceholder(value: string): boolean {
  return (
    FILLER.test(value) ||
    TEMPLATE.test(value) ||
    STOCK.test(value) ||
    /^(?:abc123|123456(?:7(?:8(?:90?)?)?)?)(?:def456|xyz(?:789)?|abcdef)?$/i.test(value) ||
    /^(.)\1*$/.test(value.slice(-12))
  );
}

/** Whether a value says where a secret is kept: a variable, a file, an address or a piece of code. */
export function isPointer(value: string): boolean {
  return (
    /^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$/.test(value) ||
    /^(?:~|\.{1,2}|[A-Za-z]:)[\\/]|^\.[a-z]|^\/[\w.-]+\/|:\/\/|^(?:arn|env|vault|ssm|pass|keychain|file):/.test(
      value,
    ) ||
    /^[\w.-]+(?:\/[\w.-]+)*\.[a-z]{2,5}(?::\d+)?$|^[a-z_.-][a-z\d_.-]*(?:\/[\w.-]{1,24})+\/?$/.test(value) ||
    /^[A-Za-z_$][\w$]*(?:(?:\??\.|::|->)[A-Za-z_]\w*)*[([<]|^[A-Za-z_$]{2,}(?:(?:\??\.|::|->)[A-Za-z_]{2}\w*)+!?$/.test(
      value,
    ) ||
    /^[\w.+-]+@[\w-]+\.[a-z.]{2,}$/.test(value)
  );
}
