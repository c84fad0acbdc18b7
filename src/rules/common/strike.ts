import { befalling, type Hit } from '../contract/crossing';
import type { Consequence } from '../contract/plan';
import type { Table } from '../contract/system';

export function strike(table: Table, name: string | undefined, hit: Hit): Consequence {
  if (name === undefined) return {};
  const target = table.actor(name);
  return hit.amount > 0 || target.defence({}).plainCriticals
    ? befalling(name, target.hit(hit))
    : {};
}
