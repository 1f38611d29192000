export * from './api';
export * from './facts';
export * from './href';
export * from './use-debounced';
export * from './use-form';
export * from './use-query';
export * from './use-shortcuts';
