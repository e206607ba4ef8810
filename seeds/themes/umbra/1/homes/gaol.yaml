frames:
  gaol:
    homes:
    - titles: [The Gaol Keeps Its Count, Forty Souls, 'One Out, One In']
      trouble: judgement
      centrepiece: Common Ward
      shape: heist
      opening: This gaol was chartered to hold forty, and has held exactly forty ever since, living or dead. It frees no prisoner until another is ironed. The turnkeys fled years ago. A boy who climbed in for a dare has made up the number, and a murderer has walked free.
      hook: An old man in irons walked out of the ruined gaol last night, and killed a shepherd. A widow says that her son went in at the same hour. She can hear him through the wall. She offers her cottage to have him back.
      rule: Whoever wears the gaol’s irons is a prisoner, and cannot leave. A set opens only when another closes, on anything with a pulse or a name.
      rulings:
      - Irons can be snapped on with a hit. There are loose sets in every location.
      - The prisoners know this. An animal will do, if it has been named.
      tick: whenever a set of irons closes
      solution:
      - The party gets in past prisoners who want their wrists, and finds the boy at <at deep>.
      - They look for someone or something to take his place, or a way to change the count.
      - They make the exchange, and run for the gate.
      showdown:
        begins: As the boy’s irons open, every prisoner hears. They come with open fetters, and the Governor rings for lock-up.
        each-round: The runners gain one path. Two prisoners try to iron someone [harm 0 dodge]. A gate drops on the hindmost [harm 2 dodge].
        won: Get through <at door>, with nobody in irons. Anyone who is caught can pass them on to a pursuer.
        lost: Whoever is ironed stays, and a prisoner goes free. The rest have until the next step to come back for them.
      pieces:
        boy:
          who: Wil
          at: deep
          look: A boy of eleven, in irons made for a man.
          text: He sits <spot>, beside a gentle old prisoner.
          wants: his mother
          manner: Refuses to have anyone tricked into his place. The old man, Abel, has been protecting him, and explains the count.
        lags:
          who: the old lags
          at: hub
          look: Eight grey people, a century old, holding open fetters behind them.
          text: They lounge <spot>, smiling.
          wants: a wrist
          manner: Beg for a hand to help them up. They cannot die here. They will help anyone who has a way to free them all.
          threat: {rank: 2, number: 8}
          special: They swing their chains.
        gov:
          who: the Governor
          at: side
          look: A skeleton in a greatcoat, with a ledger chained to it.
          text: He calls the roll <spot>.
          wants: the count correct
          manner: Ignores visitors, unless they touch the ledger. He honours any paper with a seal.
          threat: {rank: 4, armour: 2}
          special: His keys fly out like a flail.
      uses:
      - A tame rat sits <spot>. It has no name yet, and bites [harm 1 endure].
      - The prisoners’ effects [worth 3] lie <spot>, in a cage that irons whoever reaches in [harm 0 dodge].
      - A strangler [threat 4] is chained <spot>, on a short length. He would hold off the others, for a promise.
      levers:
      - at: far
        text: The gaol’s charter hangs <spot>, under glass. If forty were altered to thirty-nine, one set would open.
        snag: The boards before it are rotten [harm 2 dodge]. The Governor comes at the sound of a pen.
        rumour: The number is written down at <where>.
      - at: door
        text: The freed murderer [threat 3] crouches <spot>, unable to bear the open sky. He could be returned.
        snag: He must be taken alive, and dragged all the way to the boy.
        rumour: Someone has been sleeping at <where>, just inside.
      secrets:
      - at: far
        text: A bundle of pardons lies <nook>, never delivered. Half of the prisoners were innocent, Abel among them. The others were not.
        out: The party sees that the number could be made nought. Abel says that twenty innocents would go free, and twenty of the worst people who ever lived.
        end: If all go free, there are murders for years. If none do, Abel goes on waiting.
        rumour: The post was never opened. It lies at <where>.
      steps:
      - text: The lags go to wait by the way out, with their fetters open.
        move: {lags: door}
      - text: The Governor makes his round, and flogs anyone out of a cell.
        move: {gov: hub}
      - text: The Governor goes to enter the boy’s name in ink. The lags come hunting.
        move: {gov: deep, lags: near}
      - text: The ink dries. Wil’s sentence is the one that the murderer left, which is for ever.
      gate:
        text: A turnstile of iron bars stands here. It snaps a fetter on every third person [harm 0 dodge].
        ways: Count, send a named animal third, or jam it.
      wandering:
      - A chain [threat 2] crawls along the floor, open at one end.
      - A weeping woman [threat 2] asks someone to take her hand.
      - A cell door slams on whoever is in it [harm 2 dodge].
      errands:
      - goal: the judge’s seal
        lead: Red wax is dripped along the way in.
        text: A seal lies <spot>, in the hand of a judge whom the prisoners caught [threat 3]. With it, any paper is a release.
      - goal: the smith
        lead: Hammering comes from within.
        text: The gaol’s smith [threat 3] works <spot>. For a drink of fresh water, he makes one set of irons that closes on nothing, and still counts.
      ends:
      - If Wil comes out, the cottage [worth 3] is the party’s. He leaves bread at the gate every week.
      - Anyone left inside does not age, and can be visited.
