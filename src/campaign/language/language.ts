import type { Page } from '../page';

export class Language {
  constructor(readonly page: Page) {}
}
