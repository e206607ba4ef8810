frames:
  playhouse:
    homes:
    - trouble: doubles
      titles: [The Better Actress, Who Takes the Bow, Understudy in the Glass]
      shape: two-factions
      centrepiece: Main Stage
      opening: Madame Orsolo rehearsed before the playhouse mirrors for thirty years, until her Reflection knew every part. Now it has climbed out, with a chorus of its own. Whichever of the two takes tonight’s bow stays real, and the other goes into the glass. Each wants the party’s help.
      hook: Two notes reach you together, in the same handwriting, one of them backwards. Both say that an impostor means to take tonight’s bow at the playhouse, and that you must stop her. Both promise Madame Orsolo’s diamonds. The forwards one encloses a hand mirror, and says “Reach in.”
      rule: Reach into any mirror here, and you can pull out a copy of whatever it shows. Copies work, but are glass, and shatter at the first hard knock.
      rulings:
      - Any lifeless thing that one hand can lift may be copied. Copies are backwards, and worth nothing.
      - A copied weapon strikes once. Shattered glass hurts bare feet and hands [harm 1 dodge].
      tick: whenever a mirror is broken
      solution:
      - The party hears both actresses, Orsolo at <at near> and the Reflection at <at deep>, and must dance or fight with the Chorus.
      - They choose their leading lady, and work backstage to ruin her rival, with whatever mirrors can supply.
      - They call the curtain, and hold the stage while she takes her bow.
      showdown:
        begins: When the party calls the curtain at <at deep>, both actresses make their entrances, with whatever followers they have left.
        each-round: The rival attacks whoever shields the party’s choice. Her followers go for Pobble or the contract. A sandbag drops on someone [harm 1 dodge].
        won: A bow takes three rounds at centre stage, without being hit. Pobble stills the Reflection until his shoe breaks. The contract removes the admirers.
        lost: The curtain falls on a brawl, and the fallen wake at <at near>, slightly flat.
      pieces:
        orsolo:
          who: Madame Orsolo
          at: near
          look: A magnificent woman of sixty, already flat when seen sideways.
          text: She paces <spot>, with three admirers [threat 2] in evening dress.
          wants: to take the bow
          manner: Promises her diamonds [worth 3], and grudgingly suggests Pobble. She denies any contract. Her admirers draw swords on whoever sides against her.
          threat: {rank: 1}
        reflection:
          who: the Reflection
          at: deep
          look: Madame Orsolo to the life, but radiant, and left-handed.
          text: It waits <spot>, running its lines.
          wants: the bow that it was promised
          manner: Courteously tells where its contract is. It attacks anyone who keeps it from bowing, but freezes when nobody follows the script.
          threat: {rank: 4}
          special: Whoever wounds it suffers the same wound, unless they strike with a copy.
        chorus:
          who: the Chorus
          at: hub
          look: Six glittering dancers, in step, buttoned the wrong way.
          text: They rehearse <spot>, before a tall mirror.
          wants: to keep Orsolo from the stage
          manner: Let through anyone who swears for the Reflection, or keeps up with the dance. They attack all others, with daggers pulled endlessly from the mirror.
          threat: {rank: 2, number: 6}
          special: A slain dancer bursts into splinters [harm 1 dodge].
        pobble:
          who: Pobble
          at: far
          look: An old clown, asleep in one enormous shoe.
          text: He snores <spot>, hugging a bottle.
          wants: his other shoe
          manner: Has never kept to a script in his life. Orsolo had him sacked, and he would like to hear her say sorry.
          threat: {rank: 1}
      uses:
      - A duelling pistol lies <nook>, loaded, in a locked glass case. Copies fire once, and burst [harm 1 dodge].
      - A flask of flash powder is chained <spot>, before a mirror. Copies explode when they shatter [harm 2 dodge].
      - A skeleton key hangs <spot>, from a chained leopard’s collar [threat 3]. A copy would open any one lock.
      levers:
      - at: far
        text: One scene with Pobble leaves the Reflection speechless and still, for long enough that Orsolo can bow.
        snag: He will not go on in one shoe. A copy fits the other foot, but he must be kept from every knock.
        rumour: The one actor whom Madame refused to work with was last seen at <where>.
      - at: side
        text: A contract lies <nook>, promising the Reflection tonight’s bow for ten years’ prompting. Read aloud, it makes Orsolo’s admirers desert her.
        snag: It is caged, behind a spring blade [harm 3 dodge]. A copy would serve, if it reaches Orsolo unbroken and someone reads backwards.
        rumour: Madame never forgets a line, yet she has forgotten something important at <where>.
      secrets:
      - at: door
        text: Orsolo’s grandson, aged six, hides <spot>. For years the Reflection has sung him to sleep from a mirror, while she was out being applauded.
        out: Before the bow, Orsolo’s small grandson runs on and clings to the Reflection, which has sung to him nightly. Orsolo, for once not acting, begs for a chance to do better.
        end: If the Reflection bows, the boy has a kind, cold-handed grandmother. If Orsolo does, she tries, and the mirror never sings again.
        rumour: A small boy carries a hand mirror to <where> every bedtime.
      steps:
      - text: The overture begins, from the last note to the first. Orsolo sets out with her admirers, and the Chorus bars her way.
        move: {orsolo: hub}
      - text: The Chorus routs the admirers, and goes to silence Pobble, attacking anyone with him. Orsolo crawls back, thinner.
        move: {chorus: pobble, orsolo: near}
      - text: The interval bell rings. The party’s own reflections [threat 2] climb out of the nearest glass, and try to push them in.
      - text: The Reflection bows. Orsolo is sealed in glass, with everyone who took her side.
        move: {orsolo: gone}
      gate:
        text: Two mirrors face each other across the way, and copies of a thrown knife fly endlessly between them [harm 2 dodge].
        ways: Cover one mirror, turn it aside with a pole, or catch the real knife.
      wandering:
      - A backwards dresser [threat 2] tries to confiscate the party’s mirror, with shears.
      - Two identical spear carriers [threat 2] demand to be told which is real, and the loser attacks.
      - A copied chandelier, put up piece by piece, meets its first hard knock overhead [harm 2 dodge].
      errands:
      - goal: the unrehearsed last act
        lead: Inky footprints go in, pacing.
        text: A new last act lies <nook>, guarded by its sleepless author [threat 2]. It has parts for twin sisters. If both actresses can be got to play it, they bow together, and both stay real.
      - goal: the black mirror
        lead: Every shiny thing near it has been turned to the wall.
        text: A black hand mirror lies <nook>, among heaps of broken glass [harm 2 dodge]. Any one dancer of the Chorus who sees herself in it goes back inside, each time that it is shown.
      ends:
      - Whoever bows pays with the diamonds, of which two are genuine. The Chorus goes back into the glass.
      - If the Reflection wins unaided, it opens every mirror in town, and the reviews are excellent.
    - trouble: inquest
      titles: [The Wooden Dagger, Hold Your Applause, Who Clapped]
      shape: whodunnit
      centrepiece: Prop Store
      opening: This playhouse has been believed in for so long that props turn real while anyone claps. So applause is banned at rehearsals. Today Nico stabbed the leading man with a wooden dagger, and somebody clapped. It was Zanetti, the manager, who had insured him. Nico will hang unless three proofs are found.
      hook: You were sheltering at the back of a rehearsal. A girl stabbed an actor with a wooden dagger, somebody clapped in the dark, and he died. Now Sergeant Hext has locked the doors. He will hang the girl, and you as the likely clappers, unless you bring him three proofs.
      rule: While anyone claps for it, a prop or piece of scenery is real. Wooden swords cut, painted fires burn, and stuffed beasts wake.
      rulings:
      - The clapper must see the prop, and can do nothing else. Wounds remain after the clapping stops.
      - Small props lie about in every room. Let players name what they find.
      tick: after any wrong accusation
      solution:
      - Hext, at <at door>, states his terms. The party questions Nico, the Claque and Zanetti, who starts at <at near>.
      - They search the playhouse for proofs, applauding scenery to get at them, and regretting some of it.
      - They accuse Zanetti before Hext, and survive her dragon.
      showdown:
        begins: When she is accused, or has confessed, Zanetti steps behind her dragon and starts to clap. Any of the Claque still in her pay join in.
        each-round: The dragon bites, or breathes fire every other round, aiming at whoever holds a proof. Zanetti backs away, keeping it in sight.
        won: Stop every clapper, by holding their hands or blocking their view, and the dragon is plaster. Hext then arrests her, given three proofs or her confession.
        lost: One proof is ash, and Hext, who was under a seat, saw nothing.
      pieces:
        hext:
          who: Hext and his constables
          at: door
          look: A sergeant with no imagination, and three constables to match.
          text: They have made a noose from a curtain cord.
          wants: somebody hanged by supper
          manner: They fight anyone who tries to leave. Given three proofs, Hext arrests Zanetti. He ignores what witnesses merely heard.
          threat: {rank: 2, number: 4, armour: 1}
        nico:
          who: Nico
          at: door
          look: A girl in a paper crown and real handcuffs.
          text: She sits <spot>, staring at her hands.
          wants: to know who made her do it
          manner: Explains about applause. She heard bracelets jingle with it, and saw the dead man, Ilario, quarrel with someone over a paper.
        zanetti:
          who: Zanetti
          at: near
          look: A brisk woman in black and bracelets, wheeling a plaster dragon.
          text: She sits <spot>, arranging the funeral as a benefit night.
          wants: the insurance money
          manner: Is all sympathy, and blames the Claque. Once accused, she claps for her dragon, and stops only if her hands are held or she cannot see it.
          threat: {rank: 1}
          special: The dragon [threat 4 armour 1] breathes fire [harm 3 dodge].
        claque:
          who: the Claque
          at: hub
          look: Four big men with enormous hands, carrying tin halberds.
          text: They lounge <spot>, oiling their palms.
          wants: their wages
          manner: Zanetti’s hired applauders were in the tavern at the time. They attack anyone going past them, two fighting and two clapping, but quit if outbid.
          threat: {rank: 3, number: 4}
          special: Unapplauded, their halberds only bend.
      things:
      - at: side
        proof: yes
        text: A policy on Ilario’s life, payable to Zanetti, lies <spot>, painted into a picture of a desk. A painted wolf [threat 3] wakes with it.
        rumour: Somebody was heard clapping softly at <where>, in front of a picture.
      - at: far
        proof: yes
        text: A painted ladder stands <spot>, below a peephole onto the rehearsal. Caught there, twenty feet up, is a broken bracelet that matches Zanetti’s.
        rumour: The clapping came through a hole in the wall, from the direction of <where>.
      - at: deep
        proof: yes
        text: The blunt dagger that Nico should have had is hidden <nook>. Zanetti signed for a pointed one, and the docket is tied to it.
        rumour: Stage daggers are always made blunt, just in case. Ask at <where>.
      uses:
      - A pair of goose-feather wings hangs <spot>. They fly while a friend keeps clapping, and then drop the wearer [harm 2 dodge].
      - A cardboard cannon stands <spot>, its fuse painted alight. It fires at the first clap [harm 3 dodge].
      - A painted door leans <spot>. Put against any wall and applauded, it opens.
      levers:
      - at: side
        text: A ghost’s costume and a wax head of Ilario lie <nook>. Applauded, the head speaks. Zanetti would confess to it, which satisfies Hext.
        snag: It knows only its lines, so somebody must coach it. She has to be lured within Hext’s hearing first.
        rumour: They took a cast of the leading man’s face, and keep it at <where>.
      - at: hub
        text: The Claque’s account book lies <nook>. Today Zanetti paid them to stay away. Their oath on that counts as a proof.
        snag: They testify for a treasure, or if beaten, or if somebody performs well enough to make them clap sincerely.
        rumour: The hired clappers at <where> had their first day off in years.
      secrets:
      - at: near
        text: A bailiff’s notice is hidden <nook>. Without the insurance, the playhouse closes on Friday. Forty people live here, and a murder by Zanetti voids the policy.
        out: Cornered, Zanetti says that only the insurance can keep forty players housed. She offers forged proof that a ghost clapped. That frees everybody, including her.
        end: If the ghost is blamed, the company eats, and Zanetti insures her next leading man. If Zanetti hangs, forty players go on the road in winter.
        rumour: A man with a summons called at <where>, and measured the seats.
      steps:
      - text: Zanetti wheels her dragon to the Claque, and doubles their wages to be rid of the party.
        move: {zanetti: hub}
      - text: The Claque ambush the party under a painted rockfall, and applaud it [harm 2 dodge]. Then they go to watch the peephole.
        move: {claque: far}
      - text: Zanetti goes to the props, and starts burning evidence. Any proof still lying there will be ash by the next step.
        move: {zanetti: deep}
      - text: Hext hangs Nico from the curtain rail, and sends his constables for the party.
        move: {nico: gone}
      gate:
        text: A clockwork monkey claps without stopping, on the far side of a painted moat of fire [harm 2 dodge].
        ways: Knock the monkey over, block its view, or applaud a painted bucket of water.
      wandering:
      - A stagehand slaps at a moth, twice, and a stuffed crocodile [threat 3] gets in one lunge.
      - Ilario’s admirer [threat 2] has heard that the party clapped, and has brought a real knife.
      - A performing seal applauds a rack of pasteboard knights [threat 2], which attack until it is fed.
      errands:
      - goal: the apothecary’s phial
        lead: A poster beside it advertises a play with a happy ending.
        text: A prop elixir of life lies <nook>, in a nest of rubber cobras [threat 2] that wake with it. Applauded, it revives Ilario. He did not see who clapped, but Hext can hardly hang anyone.
      - goal: the old takings
        lead: A trail of tin coins leads in.
        text: A chest of stage money stands <spot>, under a real portcullis [harm 2 dodge]. One bag in it is genuine [worth 3], enough to pay the playhouse’s debts without any insurance.
      ends:
      - If Nico is cleared, she gives the party Ilario’s ring [worth 2], and goes into mime.
      - If Nico hangs, the play runs for a year on the scandal, to audiences in mittens.
