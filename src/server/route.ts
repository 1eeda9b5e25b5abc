import { z } from "zod";
import { anyJsonObject, parseInput } from "../events/schemas.js";

/** One operation of the control API. Its checks and its OpenAPI description both come from here. */
export interface Route {
  name: string;
  method: "GET" | "POST" | "DELETE";
  /** It may hold `:id`. */
  path: string;
  summary: string;
  body?: z.ZodType;
  result: z.ZodType;
  answer(id: string, sent: unknown): Promise<unknown>;
}

export function route<Body = undefined, Result = unknown>(
  declared: Omit<Route, "body" | "result" | "answer"> & {
    body?: z.ZodType<Body>;
    result: z.ZodType<Result>;
    answer(id: string, body: () => Body): Promise<NoInfer<Result>>;
  },
): Route {
  const { body = z.never(), answer } = declared;
  return { ...declared, answer: (id, sent) => answer(id, () => parseInput(body, sent ?? {})) };
}

function schemaOf(shape: z.ZodType, io: "input" | "output") {
  const { $schema: _, ...schema } = z.toJSONSchema(shape, {
    io,
    unrepresentable: "any",
    override({ zodSchema, jsonSchema }) {
      if (zodSchema === anyJsonObject) jsonSchema.type = "object";
    },
  });
  return { content: { "application/json": { schema } } };
}

export function openApi(routes: readonly Route[], version: string) {
  const error = schemaOf(z.object({ error: z.string() }), "output");
  const paths: Record<string, object> = {};
  for (const { name, method, path, summary, body, result } of routes) {
    const template = `/api${path.replace(":id", "{id}")}`;
    const operation = {
      operationId: name,
      summary,
      parameters: path.includes(":id")
        ? [{ name: "id", in: "path", required: true, schema: { type: "string" } }]
        : [],
      requestBody: body && schemaOf(body, "input"),
      responses: {
        200: { description: "Done.", ...schemaOf(result, "output") },
        400: { description: "Bad input. The message names the cause.", ...error },
        401: { description: "The control token is missing or wrong.", ...error },
      },
    };
    paths[template] = { ...paths[template], [method.toLowerCase()]: operation };
  }
  return {
    openapi: "3.1.0",
    info: { title: "caselog control API", version },
    components: { securitySchemes: { control: { type: "http", scheme: "bearer" } } },
    security: [{ control: [] }],
    paths,
  };
}
