/** Everything about the computer that loading depends on, so that any platform can be tested on any other. */
export interface Machine {
  platform: NodeJS.Platform;
  home: string;
  env: Readonly<Record<string, string | undefined>>;
  managedDir: string;
}
