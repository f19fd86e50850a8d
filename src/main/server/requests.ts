import { zValidator } from '@hono/zod-validator';
import type { Context } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { z } from 'zod';
import { refuse } from '../../shared/result';
import { orRefuse } from '../refusal-error';

/** Every refusal travels as a `Refused`, whatever its status. */
export const refused = (c: Context, status: ContentfulStatusCode, cause: string, message: string): Response =>
  c.json(refuse(cause, message), status);

/** Checks a request's JSON or query, for `c.req.valid`. */
export const checked = <Target extends 'json' | 'query', Schema extends z.ZodType>(target: Target, schema: Schema) =>
  zValidator(target, schema, (result) => {
    const issue = result.success ? undefined : result.error.issues[0];
    if (issue) orRefuse(refuse('malformed', `${issue.message}.`, issue.path.join('.')));
  });
