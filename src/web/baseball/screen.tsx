import type { ComponentChildren } from 'preact';
import { useLocation } from 'preact-iso/router';
import { baseballChallengeMessages } from '../../messages/baseball-challenge.ts';
import { baseballComputerMessages } from '../../messages/baseball-computer.ts';
import { baseballDailyMessages } from '../../messages/baseball-daily.ts';
import { baseballPlayMessages } from '../../messages/baseball-play.ts';
import { baseballRecordsMessages } from '../../messages/baseball-records.ts';
import { Page } from '../components/page.tsx';
import { MembersOnly } from '../entrance/members-only.tsx';
import { inLanguage } from '../language.ts';

function Sections() {
  const { path } = useLocation();
  const [text, records] = [inLanguage(baseballPlayMessages), inLanguage(baseballRecordsMessages)];
  const sections = {
    '/baseball': text.play,
    '/baseball/daily': inLanguage(baseballDailyMessages).title,
    '/baseball/challenges': inLanguage(baseballChallengeMessages).title,
    '/baseball/computer': inLanguage(baseballComputerMessages).shortTitle,
    '/baseball/records': records.records,
    '/baseball/statistics': records.statistics,
  };
  return (
    <nav class="row baseball-sections" aria-label={text.sections}>
      {Object.entries(sections).map(([href, label]) => (
        <a key={href} class="button compact" href={href} aria-current={href === path ? 'page' : undefined}>
          {label}
        </a>
      ))}
    </nav>
  );
}

/** A baseball page for members, with the way to the others. */
export function Screen({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <Page title={title} actions={<Sections />}>
      <MembersOnly>{children}</MembersOnly>
    </Page>
  );
}
