import type { ColumnDefinitionBuilder } from 'kysely';

export const required = (column: ColumnDefinitionBuilder) => column.notNull();

export const primaryKey = (column: ColumnDefinitionBuilder) => column.notNull().primaryKey();

export const ownedByPlayer = (column: ColumnDefinitionBuilder) =>
  column.notNull().references('players.id').onDelete('cascade');
