frames:
  gaol:
    homes:
    - titles: [The Gaol Keeps Its Count, Forty Souls, 'One Out, One In']
      trouble: judgement
      centrepiece: Common Ward
      shape: heist
      opening: This gaol was chartered to hold forty, and has held exactly forty ever since, living or dead. It frees no prisoner until another is ironed. The turnkeys fled years ago. A boy who climbed in for a dare has made up the number, and a murderer has walked free.
      hook: An old man with galled wrists walked out of the ruined gaol last night, and killed a shepherd. A widow says that her son went in at the same hour. She can hear him crying. She offers her cottage to have him back.
      rule: Whoever wears the gaol’s irons cannot leave. When a set closes on a free person, the nearest other set falls open.
      rulings:
      - Loose irons lie everywhere. Closing them on a wrist takes a hit.
      - Animals and corpses do not count.
      - No tool will mark them.
      tick: when one of the party is ironed
      solution:
      - The party meets the murderer, at <at door>, and gets past the old lags.
      - They find Wil, and alter the charter or bring him the murderer.
      - They steal him out during the roll call, then go back for the ledger.
      showdown:
        begins: When Wil is out of his irons, the Governor starts to call the roll. The boy’s name is still on it.
        each-round: Each noise or unanswered name brings the Governor with his flail, and two lags with open irons [harm 0 dodge].
        won: Get Wil out at <at door> without his being missed. The Governor never looks up, so another voice might answer for him.
        lost: The gate drops, and takes off the foremost person’s hand. Wil is ironed again, among the lags.
        after: Wil’s wrists begin to bleed. The ledger has crawled to <at side> on its chain [threat 3]. Somebody must go in again, past slamming doors [harm 2 dodge], and burn his page.
      pieces:
        boy:
          who: Wil
          at: deep
          look: A boy of eleven, in irons made for a man.
          text: He sits <spot>, beside a gentle old prisoner.
          wants: his mother
          manner: Will have no innocent take his place. The old man, Abel, explains the count, and knows of the charter.
        lags:
          who: the old lags
          at: hub
          look: Eight grey people, a century old, holding open fetters behind them.
          text: They lounge <spot>, smiling.
          wants: a wrist
          manner: Beg to be helped up, and snap irons on the hand. They let pass anyone who is bringing in the murderer.
          threat: {rank: 2, number: 8}
        gov:
          who: the Governor
          at: side
          look: A skeleton in a greatcoat, with a ledger chained to it.
          text: He calls the roll <spot>.
          wants: the count correct
          manner: Ignores visitors, unless they touch the ledger or the charter. He hears no appeal.
          threat: {rank: 4, armour: 2}
          special: His keys fly out like a flail.
      uses:
      - A turnkey’s dried arm lies <nook>. Held out of a sleeve, it draws one lag’s irons.
      - The prisoners’ effects [worth 3] lie <spot>, in a cage that irons whoever reaches in [harm 0 dodge].
      - A strangler [threat 4] is chained <spot>, on a short length. He would hold off the others, for a promise.
      levers:
      - at: far
        text: The gaol’s charter hangs <spot>. If forty is altered to thirty-nine, Wil’s irons can be slipped off.
        snag: The boards before it are rotten [harm 2 dodge]. The Governor hears a pen scratch.
        rumour: The number is written down at <where>.
      - at: door
        text: The murderer [threat 3] has crept back, and crouches <spot>, afraid of the sky. He could be ironed beside Wil.
        snag: He must be taken alive. He breaks loose at the first Danger.
        rumour: Someone has been sleeping at <where>, just inside.
      secrets:
      - at: far
        text: A bundle of pardons lies <nook>, never delivered. Half of the prisoners were innocent, Abel among them. The others were not.
        out: Abel calls through the gate that half of them were pardoned, and half are killers. The charter could be made to say nought. Free them all, or leave them all.
        when: after
        end: If all go free, there are murders for years. If none do, Abel goes on waiting.
        rumour: Letters lie unopened at <where>.
      steps:
      - text: The lags go to wait by the way out, with their fetters open.
        move: {lags: door}
      - text: The Governor makes his round, and flogs anyone out of a cell.
        move: {gov: hub}
      - text: The Governor goes to ink over the boy’s name. The lags come hunting.
        move: {gov: deep, lags: near}
      - text: The ink dries. Wil will serve the murderer’s sentence, which has no end.
      gate:
        text: A turnstile of iron bars stands here. It snaps a fetter on every third person [harm 0 dodge].
        ways: Count, turn it empty on the third, or jam it.
      wandering:
      - A chain [threat 2] crawls along the floor, open at one end.
      - A weeping woman [threat 2] asks someone to take her hand.
      - A cell door slams on whoever is in it [harm 2 dodge].
      errands:
      - goal: the judge’s seal
        lead: Red wax is dripped along the way in.
        text: A seal lies <spot>, in the hand of a judge whom the prisoners caught [threat 3]. The Governor never strikes its bearer.
      - goal: the smith
        lead: Hammering comes from within.
        text: The gaol’s smith [threat 3] works <spot>. For a drink of fresh water, he makes one set of irons that closes on nothing, and still counts.
      ends:
      - If Wil comes out, the cottage [worth 3] is the party’s. He leaves bread at the gate every week.
      - Anyone left inside neither ages nor dies.
