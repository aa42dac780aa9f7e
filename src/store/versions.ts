// Each subject has a version, which every commit that changes it renews. So no use case has to remember to tell anyone.
import {
  ColumnNode,
  type ColumnUpdateNode,
  CompiledQuery,
  ReferenceNode,
  type RootOperationNode,
  TableNode,
} from 'kysely';
import type { StoredSubject } from '../common/subjects.ts';
import { type Database, DECLARATIONS } from './schema.ts';

const PREFIX = 'version-';

export type SubjectVersions = Partial<Record<StoredSubject, string>>;

function targetOf(query: RootOperationNode) {
  if (query.kind === 'InsertQueryNode') return query.into;
  if (query.kind === 'UpdateQueryNode') return query.table;
  return query.kind === 'DeleteQueryNode' ? query.from.froms[0] : undefined;
}

function nameOf({ column }: ColumnUpdateNode): string {
  const named = ReferenceNode.is(column) ? column.column : column;
  return ColumnNode.is(named) ? named.column.name : '';
}

/** The subject that a statement writes to. SQL written by hand is not seen, nor what a foreign key does. */
export function subjectOf(query: RootOperationNode): StoredSubject | undefined {
  const target = targetOf(query);
  const { subject, unwatched = [] } =
    (target && TableNode.is(target) && DECLARATIONS[target.table.identifier.name]) || {};
  const updates = query.kind === 'UpdateQueryNode' ? query.updates : undefined;
  return updates?.every((update) => unwatched.includes(nameOf(update))) ? undefined : subject;
}

/** Random and not counted, so that a restored backup can't bring an old version back for other data. */
export const renewVersion = (subject: StoredSubject) =>
  CompiledQuery.raw(
    `insert into facts (name, value) values ('${PREFIX}${subject}', '${crypto.randomUUID()}')
     on conflict (name) do update set value = excluded.value`,
  );

export class Versions {
  constructor(private readonly db: Database) {}

  /** Without the subjects that have never changed. */
  async all(): Promise<SubjectVersions> {
    const rows = await this.db.selectFrom('facts').selectAll().where('name', 'like', `${PREFIX}%`).execute();
    return Object.fromEntries(rows.map(({ name, value }) => [name.slice(PREFIX.length), value]));
  }
}
