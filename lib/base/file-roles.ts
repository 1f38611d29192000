// What a file of a repository is for, as far as its path tells.

const SOURCE =
  /\.(?:[cm]?[jt]sx?|vue|svelte|py|rb|go|rs|java|kts?|scala|swift|php|[ch]|cc|[ch]pp|cs|lua|dart|exs?|gd|sh|bats|ps1)$/;
const TEST = /[._](?:test|spec)\.\w+$|(?:^|\/)test_[^/]+$|[a-z\d]Tests?\.\w+$|\.bats$/;
const TEST_FOLDER = /(?:^|[/.])_*(?:tests?|specs?|e2e)_*\//i;
const SAMPLE =
  /(?:^|\/)(?:\w+_(?=template))?_*(?:fixtures?|testdata|mocks?|examples?|samples?|templates?|playgrounds?)_*\/|\.stories\.\w+$|\.(?:example|sample|template|tmpl|tpl)(?:\.\w+)?$/i;
const FOREIGN =
  /(?:^|\/)(?:vendor(?:ed)?|third[_-]?party|external|node_modules|\.yarn|dist)\/|\.(?:min|bundle|d)\.[jt]s$/i;
/** Among the sources, a folder of such a name is a feature like any other. */
const BESIDE_SOURCES = /^(?:(?!(?:src|lib|app|pkg|internal)\/)[^/]+\/)*(?:docs?|archived?|build|coverage)\//i;

export const isSource = (path: string): boolean => SOURCE.test(path);

/** Whether a file's own name says that it holds tests. */
export const isTest = (path: string): boolean => TEST.test(path);

export const isInTests = (path: string): boolean => TEST_FOLDER.test(path);

export const isSample = (path: string): boolean => SAMPLE.test(path);

/** Samples and other people's code. What these declare is not the repository's own. */
export const isBorrowed = (path: string): boolean => isSample(path) || FOREIGN.test(path);

/**
 * Whether a file is no part of the product. Such files have values of their own, and go on holding names that the
 * product has lost. Below `base`, only the rest of the path counts.
 */
export function isAside(path: string, base = ''): boolean {
  const own = path.startsWith(`${base}/`) ? path.slice(base.length + 1) : path;
  return isTest(own) || isInTests(own) || isBorrowed(own) || BESIDE_SOURCES.test(own);
}
