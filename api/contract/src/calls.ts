// Every call of the API as a type, from its route's schemas. `npm run types` writes the file that they are read from.
import type { paths } from '../dist/openapi';
import type { Waiver } from './release-checks';
import type { ReleaseOutcome, SectionHealth } from './releases';

type Method = 'get' | 'post' | 'put' | 'patch' | 'delete';
type Json<Body> = { content: { 'application/json': Body } };

/** A part of a call may be left out when nothing in it is required. */
type Part<Name extends string, Shape> = [Shape] extends [never]
  ? unknown
  : object extends Shape
    ? { [Key in Name]?: Shape }
    : { [Key in Name]: Shape };

type Operation = { parameters: { path?: unknown; query?: unknown }; responses: unknown };

/** A route that takes files reads its form itself, and checks the fields only then. */
type BodyOf<Op> = Op extends { requestBody: { content: { 'multipart/form-data': unknown } } }
  ? { body: FormData | Record<string, unknown> }
  : Op extends { requestBody: Json<infer Body> }
    ? { body: Body }
    : { body?: FormData };

type InputOf<Op extends Operation> = Part<'params', NonNullable<Op['parameters']['path']>> &
  Part<'query', NonNullable<Op['parameters']['query']>> &
  BodyOf<Op>;

type Success<Responses> = Responses[Extract<keyof Responses, 200 | 201 | 202>];
type AnswerOf<Op extends Operation> = [Success<Op['responses']>] extends [never]
  ? undefined
  : Success<Op['responses']> extends Json<infer Body>
    ? Body
    : undefined;

type Described = {
  [Path in keyof paths]: {
    [Verb in Method]: paths[Path][Verb] extends Operation
      ? { route: `${Uppercase<Verb>} ${Path}`; operation: paths[Path][Verb] }
      : never;
  }[Method];
}[keyof paths];

type Switch = {
  input: { params: { section: string }; body: { version: string; waive?: Waiver[] } };
  answer: ReleaseOutcome;
};

/** The shell answers these, because only it can run a release. */
interface ShellCalls {
  'GET /_parkota/sections': { input: unknown; answer: SectionHealth[] };
  'POST /_parkota/releases/{section}/promote': Switch;
  'POST /_parkota/releases/{section}/rollback': Switch;
}

type Calls = ShellCalls & {
  [Call in Described as Call['route']]: {
    input: InputOf<Call['operation']>;
    answer: AnswerOf<Call['operation']>;
  };
};

/** A method and an address, as in OpenAPI: `'PATCH /api/leads/{id}'`. */
export type Route = keyof Calls;
export type ReadRoute = Extract<Route, `GET ${string}`>;
export type Input<Name extends Route> = Calls[Name]['input'];
export type Answer<Name extends Route> = Calls[Name]['answer'];

/** The argument after the route, which may be left out when the route needs nothing. */
export type Given<Name extends Route, Options> =
  object extends Input<Name> ? [given?: Input<Name> & Options] : [given: Input<Name> & Options];
