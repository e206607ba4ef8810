frames:
  gaol:
    homes:
    - titles: [The Gaol Keeps Its Count, Forty Souls, The Fortieth Prisoner]
      trouble: judgement
      centrepiece: Common Ward
      shape: heist
      opening: This gaol was chartered to hold forty, and has held forty ever since. None of them can die, and none is freed until another is ironed. The turnkeys fled years ago. A boy, Wil, climbed in and was caught, and a murderer has walked free in his place.
      hook: An old man with galled wrists walked out of the ruined gaol last night, and killed a shepherd. A widow says that her son went in at the same hour. She can hear him crying. She offers her cottage to have him back.
      rule: Whoever wears the gaol’s irons cannot leave. When a set closes on a free person, the nearest other set falls open.
      rulings:
      - Loose irons lie everywhere. Closing them on a wrist takes a hit.
      - Only living people count.
      - No tool will mark the irons.
      tick: when one of the party is ironed
      solution:
      - The party meets the murderer, at <at door>, and gets past the convicts.
      - They find Wil, and alter the charter or bring him the murderer.
      - They steal him out during the roll call, then go back for the ledger.
      showdown:
        begins: When Wil is out of his irons, the Governor starts to call the roll. The boy’s name is still on it.
        each-round: He calls Wil’s name. If nobody answers, he attacks the party, and two convicts try to iron someone [harm 0 dodge].
        won: Get Wil out at <at door>. The Governor is eyeless, and does not yet know the boy’s voice, so someone who stays behind can answer for him.
        lost: The gate drops, and takes off the foremost person’s hand. Wil is ironed again, among the convicts.
        after: Wil’s wrists begin to bleed, for his name is still in the ledger. The Governor has carried it to <at side>. Somebody must go in again, past slamming doors [harm 2 dodge], and tear out the page.
      pieces:
        boy:
          who: Wil
          at: deep
          look: A boy of eleven, in irons made for a man.
          text: He sits <spot>, beside a gentle old prisoner.
          wants: his mother
          manner: Will have no innocent take his place. The old man, Abel, explains the rule, and knows of the charter.
        lags:
          who: the convicts
          at: hub
          look: Eight grey, wasted people, holding open fetters behind them.
          text: They lie <spot>, as if too weak to rise.
          wants: freedom, at anyone’s cost
          manner: Beg for help, and iron whoever gives it. They let pass anyone who is bringing in the murderer.
          threat: {rank: 2, number: 8}
        gov:
          who: the Governor
          at: side
          look: An eyeless corpse in a greatcoat, with a ledger chained to him.
          text: He calls the roll <spot>.
          wants: forty in irons
          manner: Attacks anyone who touches the ledger or the charter. He hears no appeal.
          threat: {rank: 4, armour: 2}
          special: His chain breaks bones [harm 2 dodge].
      uses:
      - A turnkey’s mailed gauntlets lie <nook>. No irons will close over them.
      - The prisoners’ effects [worth 3] lie <spot>, in a cage that irons whoever reaches in [harm 0 dodge].
      - A strangler [threat 4] is chained <spot>. He throttles whoever comes within reach. Prisoners only fall senseless.
      levers:
      - at: far
        text: The gaol’s charter hangs <spot>. If forty is altered to thirty-nine, Wil’s irons fall open.
        snag: The boards before it are rotten [harm 2 dodge]. The Governor comes to attack whoever writes.
        rumour: The number is written down at <where>.
      - at: door
        text: The murderer [threat 3] has crept back, and crouches <spot>, afraid of the sky. He could be ironed beside Wil.
        snag: He must be taken alive, and tries to break loose at each Danger.
        rumour: Someone has been sleeping at <where>, just inside.
      secrets:
      - at: far
        text: A bundle of pardons lies <nook>, never delivered. Half of the prisoners are innocent, Abel among them. The rest are killers.
        out: Abel calls through the gate that half of them were pardoned, and half are killers. Burning the charter would open every iron. Free them all, or leave them all.
        when: after
        end: If all go free, there are murders for years. If none do, Abel goes on waiting.
        rumour: Letters lie unopened at <where>.
      steps:
      - text: The convicts go to wait by the way out, with their fetters open.
        move: {lags: door}
      - text: The Governor goes to <at hub>, and flogs anyone that he hears.
        move: {gov: hub}
      - text: The Governor goes to Wil, to write down his sentence. The convicts move in to <at near>.
        move: {gov: deep, lags: near}
      - text: The ink dries. Wil will serve the murderer’s sentence, which has no end.
      gate:
        text: A gate of iron bars stands here. Its latch is an open fetter, which closes on the hand [harm 0 dodge].
        ways: Lift the latch with a pole, or dig out a hinge.
      wandering:
      - A chain [threat 2] crawls along the floor, open at one end.
      - A weeping convict [threat 2] begs for water, and hides an open fetter.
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
