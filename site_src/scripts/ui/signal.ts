/** News that any number of listeners may hear, so that late features need no wiring of their own. */
export class Signal<News = void> {
  private readonly listeners: ((news: News) => void)[] = [];

  watch(listener: (news: News) => void): void {
    this.listeners.push(listener);
  }

  send(news: News): void {
    for (const listener of this.listeners) listener(news);
  }
}
