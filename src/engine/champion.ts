/** Why the Champion role is not where it should be. */
export type RoleProblem =
  | 'deleted'
  | 'has-permissions'
  | 'no-access'
  | 'no-permission'
  | 'two-factor'
  | 'too-many-roles'
  | 'not-member'
  | 'failed';
