import type { ComponentChildren } from 'preact';
import { Loaded } from '../components/states.tsx';
import { refreshSession, session } from '../session.ts';
import { JoinForm } from './join-form.tsx';

/** Its children for a member, and the way in for anyone else. */
export function MembersOnly({ invite, children }: { invite?: string; children?: ComponentChildren }) {
  return (
    <Loaded from={{ response: session.value, reload: refreshSession }}>
      {(view) =>
        view.player ? (
          <div key={view.player.id} class="contents">
            {children}
          </div>
        ) : (
          <JoinForm session={view} invite={invite} />
        )
      }
    </Loaded>
  );
}
