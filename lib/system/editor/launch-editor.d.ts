// Only these parts of the library are used, since its own launcher kills a terminal editor that it started before,
// finds programs through the system's search, and passes on the server's environment.

declare module 'launch-editor/guess.js' {
  type FromProcesses = (list: string) => string | undefined;
  /** Splits a command into words, as a shell would. */
  const guess: ((command: string) => unknown[]) & {
    getEditorFromLinuxProcesses: FromProcesses;
    getEditorFromMacProcesses: FromProcesses;
    getEditorFromWindowsProcesses: FromProcesses;
  };
  export default guess;
}

declare module 'launch-editor/get-args.js' {
  export default function argumentsFor(editor: string, file: string, line: string, column: string): string[];
}

declare module 'launch-editor/construct-windows-launch-command.js' {
  /** Throws for an argument that `cmd.exe` cannot be given safely. */
  export default function commandLine(editor: string, args: string[]): string;
}
