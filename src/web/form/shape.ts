import type * as z from 'zod';
import { cellSchema, rowsSchema } from '../../grid/map.ts';
import { cached, oncePer } from '../../input/cache.ts';
import { isRecord, misfit } from '../../input/tidy.ts';

export type Schema = z.core.$ZodType;
export type Term = string | number | boolean;

/** What a schema asks for, as far as a form cares. */
export type Shape = {
  readonly optional: boolean;
  readonly fallback?: unknown;
  readonly hint?: string;
} & Body;

type Body =
  | { readonly kind: 'number'; readonly min: number; readonly max: number }
  | { readonly kind: 'text'; readonly long: boolean }
  | { readonly kind: 'switch' | 'cell' | 'rows' }
  | { readonly kind: 'terms'; readonly terms: readonly Term[] }
  | { readonly kind: 'object'; readonly fields: ReadonlyMap<string, Schema>; readonly sparse?: true }
  | { readonly kind: 'record'; readonly item: Schema }
  | { readonly kind: 'list'; readonly item: Schema; readonly min: number; readonly max: number }
  | { readonly kind: 'tuple'; readonly items: readonly Schema[] }
  | { readonly kind: 'union'; readonly forms: readonly Schema[] };

export type ShapeOf<Kind extends Shape['kind']> = Shape & { readonly kind: Kind };

const LONG_TEXT = 200;

export const shapeOf = oncePer((schema: Schema): Shape => {
  const inner = readShape(schema);
  return { ...inner, hint: (schema as z.ZodType).description ?? inner.hint };
});

function readShape(schema: Schema): Shape {
  const def = (schema as z.core.$ZodTypes)._zod.def;
  switch (def.type) {
    case 'optional':
      return { ...shapeOf(def.innerType), optional: true };
    case 'default':
    case 'prefault':
      return { ...shapeOf(def.innerType), optional: true, fallback: def.defaultValue };
    case 'nullable':
    case 'readonly':
      return shapeOf(def.innerType);
    case 'pipe':
      return shapeOf(def.in);
    case 'lazy':
      return shapeOf((schema as z.core.$ZodLazy)._zod.innerType);
    default:
      return { optional: false, ...readBody(schema) };
  }
}

function readBody(schema: Schema): Body {
  const { def, values } = (schema as z.core.$ZodTypes)._zod;
  // `describe` copies a schema but keeps its definition.
  if (def === cellSchema._zod.def) return { kind: 'cell' };
  if (def === rowsSchema._zod.def) return { kind: 'rows' };
  if (values) return { kind: 'terms', terms: [...values] as Term[] };
  const [min, max] = boundsOf(schema);
  switch (def.type) {
    case 'number':
      return { kind: 'number', min: min ?? Number.MIN_SAFE_INTEGER, max: max ?? Number.MAX_SAFE_INTEGER };
    case 'boolean':
      return { kind: 'switch' };
    case 'object':
      return { kind: 'object', fields: new Map(Object.entries(def.shape)) };
    case 'record': {
      const keys = shapeOf(def.keyType);
      if (keys.kind !== 'terms') return { kind: 'record', item: def.valueType };
      const fields = new Map(keys.terms.map((key) => [String(key), def.valueType]));
      return { kind: 'object', fields, ...((!def.keyType._zod.values || 'partial' in def) && { sparse: true }) };
    }
    case 'array':
      return { kind: 'list', item: def.element, min: min ?? 0, max: max ?? Number.POSITIVE_INFINITY };
    case 'tuple':
      return { kind: 'tuple', items: def.items };
    case 'union':
      return { kind: 'union', forms: def.options.flatMap(formsIn) };
    default:
      return { kind: 'text', long: (max ?? 0) > LONG_TEXT };
  }
}

function boundsOf(schema: Schema): [number | undefined, number | undefined] {
  let min: number | undefined;
  let max: number | undefined;
  for (const check of schema._zod.def.checks ?? []) {
    const def = (check as z.core.$ZodChecks)._zod.def;
    if (def.check === 'greater_than') min = Number(def.value) + (def.inclusive ? 0 : 1);
    else if (def.check === 'less_than') max = Number(def.value) - (def.inclusive ? 0 : 1);
    else if (def.check === 'min_length') min = def.minimum;
    else if (def.check === 'max_length') max = def.maximum;
    else if (def.check === 'length_equals') min = max = def.length;
  }
  return [min, max];
}

/** The forms of a union, or else the schema alone. */
export function formsIn(schema: Schema): readonly Schema[] {
  const shape = shapeOf(schema);
  return shape.kind === 'union' ? shape.forms : [schema];
}

export function isRequired(shape: ShapeOf<'object'>, key: string): boolean {
  return !shape.sparse && !shapeOf(shape.fields.get(key)!).optional;
}

/** What a field holds when it has just been added. */
export function blank(schema: Schema): unknown {
  const shape = shapeOf(schema);
  switch (shape.kind) {
    case 'switch':
      return shape.optional && shape.fallback !== true;
    case 'number':
      return shape.fallback ?? Math.max(shape.min, Math.min(1, shape.max));
    case 'terms':
      return shape.fallback ?? shape.terms[0];
    case 'object': {
      const needed = [...shape.fields].filter(([key]) => isRequired(shape, key));
      return Object.fromEntries(needed.map(([key, field]) => [key, blank(field)]));
    }
    case 'record':
      return {};
    case 'rows':
      return [];
    case 'list':
      return Array.from({ length: shape.min }, () => blank(shape.item));
    case 'tuple':
      return shape.items.map(blank);
    case 'union':
      return shape.fallback ?? blank(shape.forms[0]!);
    default:
      return shape.fallback ?? '';
  }
}

function misfitOf(form: Schema, value: unknown): number {
  return misfit((form as z.ZodType).safeParse(value).error?.issues ?? []);
}

const MOST_PLAIN_VALUES = 2000;
const misfitsOf = oncePer((form: Schema) => ({
  ofObject: oncePer((value: object) => misfitOf(form, value)),
  plain: new Map<unknown, number>(),
}));

/** An edit leaves most of a file's values as they were. */
function knownMisfit(form: Schema, value: unknown): number {
  const { ofObject, plain } = misfitsOf(form);
  if (typeof value === 'object' && value) return ofObject(value);
  return cached(plain, value, MOST_PLAIN_VALUES, () => misfitOf(form, value));
}

/** The form of a union that a value is in, or is nearest to while it is not yet valid. */
export function formOf(forms: readonly Schema[], value: unknown): Schema {
  const misfits: number[] = [];
  for (const form of forms) {
    misfits.push(knownMisfit(form, value));
    if (misfits.at(-1) === 0) return form;
  }
  return forms[misfits.indexOf(Math.min(...misfits))]!;
}

/** The schema of the value at a path, through optional fields, lists and objects. */
export function schemaAt(schema: Schema, ...path: readonly (string | number)[]): Schema | undefined {
  const [key, ...rest] = path;
  if (key === undefined) return schema;
  const shape = shapeOf(schema);
  if (shape.kind === 'union') return shape.forms.map((form) => schemaAt(form, ...path)).find(Boolean);
  const inner = shape.kind === 'object' ? shape.fields.get(String(key)) : 'item' in shape ? shape.item : undefined;
  return inner && schemaAt(inner, ...rest);
}

export function recordOf(value: unknown): Record<string, unknown> {
  return isRecord(value) ? value : {};
}

export function listOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : value === undefined ? [] : [value];
}

/** A copy with one key set or, for `undefined`, left out. */
export function withKey(value: unknown, key: string, item: unknown): Record<string, unknown> {
  const entries = new Map(Object.entries(recordOf(value)));
  if (item === undefined) entries.delete(key);
  else entries.set(key, item);
  return Object.fromEntries(entries);
}
