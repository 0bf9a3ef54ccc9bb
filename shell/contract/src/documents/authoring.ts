// What a section's `*.server.ts` files declare their kinds with.
export type { Field, Fields, Shown, ShownValue, Stored } from './field-types';
export * from './fields';
export { campaignFields, defineKind, pageFields } from './kind';
export type { CardOf, DocumentOf, StartingDocument, Template } from './kind';
export type { Translated } from './translation-tree';
