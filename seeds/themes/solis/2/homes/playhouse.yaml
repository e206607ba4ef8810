frames:
  playhouse:
    homes:
    - trouble: doubles
      titles: [The Better Actress, Who Takes the Bow, Understudy in the Glass]
      shape: two-factions
      centrepiece: Main Stage
      opening: Madame Orsolo rehearsed before the playhouse mirrors for thirty years, until her Reflection knew every part. Now it has climbed out, with a chorus of its own. Whichever of the two takes tonight’s bow stays real, and the other goes into the glass. Each wants the party’s help.
      hook: Two notes reach you together, in the same handwriting, one of them backwards. Both say that an impostor means to take tonight’s bow at the playhouse, and that you must stop her. Both promise Madame Orsolo’s diamonds. The forwards one encloses a hand mirror, and says “Reach in.”
      rule: Reach into any mirror here, and you can pull out a glass copy of whatever it shows, which shatters at the first hard knock.
      rulings:
      - Only lifeless things that one hand can lift are copied. They come out backwards, and worthless.
      - A copied weapon strikes once, and a key turns once.
      - Strewn shards hurt pursuers [harm 1 dodge].
      tick: whenever a mirror is broken
      solution:
      - The party hears Orsolo, at <at near>, dances past the Chorus, and hears the Reflection.
      - They choose a leading lady, win over Pobble, and find the contract.
      - They upstage her rival, at <at deep>, and then chase the loser through the mirrors.
      showdown:
        begins: "When the party joins its chosen lady at <at deep>, the curtain rises on three scenes: a wooing, a duel and a death. Both actresses play them at once."
        each-round: Each round is a scene. The rival’s followers stab whoever is stealing it, and the rival kicks open a trapdoor [harm 2 dodge].
        won: Steal two scenes, and the party’s lady bows. Any fresh stunt, such as a swoon or a backflip, steals one if its performer ends the round standing.
        lost: The rival bows, and the party’s lady is glass for ever. The party leaves without reflections.
        after: The loser, now in the glass, snatches the boy, and flees from mirror to mirror towards <at door>. Cover a mirror ahead to trap her, then pull him out, while the party’s own reflections [threat 2] pull back.
      pieces:
        orsolo:
          who: Madame Orsolo
          at: near
          look: A magnificent woman of sixty, already flat when seen sideways.
          text: She paces <spot>, with three admirers [threat 3] in evening dress.
          wants: to take the bow
          manner: Promises her diamonds [worth 3], mentions Pobble with a shudder, and denies any contract. Her admirers attack whoever sides against her.
          threat: {rank: 1}
        reflection:
          who: the Reflection
          at: deep
          look: Madame Orsolo to the life, but radiant, and left-handed.
          text: It waits <spot>, running its lines.
          wants: the bow that it was promised
          manner: Promises the same diamonds. Orsolo once signed tonight’s bow over to it, and hid the contract at <at side>. It attacks anyone who sides with Orsolo.
          threat: {rank: 4}
          special: Whoever wounds it suffers the same wound, unless they strike with a copy.
        chorus:
          who: the Chorus
          at: hub
          look: Six glittering dancers, in step, buttoned the wrong way.
          text: They rehearse <spot>, before a tall mirror.
          wants: to keep Orsolo from the stage
          manner: Pass anyone who swears for the Reflection, or joins the dance. They attack all others, with daggers from the mirror.
          threat: {rank: 2, number: 6}
          special: A slain dancer bursts into splinters [harm 1 dodge].
        pobble:
          who: Pobble
          at: far
          look: An old clown, asleep in one enormous shoe.
          text: He snores <spot>, hugging a bottle.
          wants: his other shoe
          manner: Orsolo had him sacked for never keeping to a script. He helps whoever finds him a second shoe.
          threat: {rank: 1}
      uses:
      - A loaded duelling pistol is screwed down <nook>. Copies fire once, and burst [harm 1 dodge].
      - A flask of flash powder is chained <spot>, before a mirror. Copies explode when they shatter [harm 2 dodge].
      - A tethered leopard [threat 3] lies <spot>, with a skeleton key on its collar. A copy would open any one lock.
      levers:
      - at: far
        text: Once shod, Pobble steals one scene for the party’s lady.
        snag: A mirror copy fits his other foot, but would shatter on the way. He must be carried to the stage.
        rumour: The one actor whom Madame refused to work with was last seen at <where>.
      - at: side
        text: The Reflection’s contract lies <nook>, in a locked box. Shown it, Orsolo’s admirers desert her. If it is burned, the Chorus vanishes.
        snag: Forcing the box springs a blade [harm 3 dodge]. Orsolo wears the key, which a mirror could copy.
        rumour: Madame never forgets a line, yet she has forgotten something important at <where>.
      secrets:
      - at: door
        text: Orsolo’s grandson, aged six, hides <spot>. For years the Reflection has sung him to sleep from a mirror, while she was out being applauded.
        out: Orsolo’s small grandson runs to the Reflection, which has sung to him nightly. Orsolo, for once not acting, begs for a chance to do better. Which shall he keep?
        when: before
        end: If the Reflection bows, the boy has a kind, cold-handed grandmother. If Orsolo does, she tries, and the mirror never sings again.
        rumour: A small boy carries a hand mirror to <where> every bedtime.
      steps:
      - text: The overture begins, from the last note to the first. Orsolo sets out with her admirers, and the Chorus bars her way.
        move: {orsolo: hub}
      - text: The Chorus drives Orsolo back, thinner, and goes to silence Pobble, attacking anyone with him.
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
      rule: While anyone claps for a prop or piece of scenery that they can see, it is real.
      rulings:
      - Props lie everywhere. The clapper can do nothing else.
      - Wooden swords cut, and painted fires burn [harm 2 dodge]. Stuffed beasts [threat 3] attack whoever is nearest.
      - Wounds outlast the clapping. Nothing clapped into being counts as a proof.
      tick: after any wrong accusation
      solution:
      - Hext, at <at door>, states his terms. The party questions Nico, Zanetti and the Claque.
      - They gather three proofs, applauding scenery to reach them.
      - They accuse Zanetti before Hext, survive her dragon, and then face the audience.
      showdown:
        begins: When the party is ready to name the clapper, Hext gathers everyone at <at door>. Zanetti wheels in her dragon.
        each-round: Hext hears one proof, and clubs the speaker for any bare claim [harm 1 dodge]. Once named, Zanetti claps, and the dragon attacks every round.
        won: Name Zanetti, and show three proofs. Hext arrests her as soon as somebody stops her clapping.
        lost: Hext hangs whoever was wrongly named, or else Nico. Zanetti collects the insurance.
        after: Hext unlocks the doors, and tonight’s audience pours in, applauding everything. Five pasteboard pirates [threat 2] carry Nico to <at hub>, to walk a painted plank. Beat them, or act so badly that the clapping stops.
      pieces:
        hext:
          who: Sergeant Hext
          at: door
          look: A sergeant with no imagination.
          text: He is making a noose from a curtain cord.
          wants: somebody hanged by supper
          manner: Fights anyone who tries to leave. He wants three proofs, and ignores what witnesses merely heard.
          threat: {rank: 3, armour: 1}
        nico:
          who: Nico
          at: door
          look: A girl in a paper crown and real handcuffs.
          text: She sits <spot>, staring at her hands.
          wants: to know who made her do it
          manner: Explains about applause. She heard bracelets jingle on the clapper, and saw the dead man, Ilario, quarrel with someone over a paper.
        zanetti:
          who: Zanetti
          at: near
          look: A brisk woman in black and bracelets, wheeling a plaster dragon.
          text: She sits <spot>, arranging the funeral as a benefit night.
          wants: the insurance money
          manner: Is all sympathy, and blames the Claque. Accused or seized without three proofs, she screams for Hext, who takes her side.
          threat: {rank: 1}
          special: While she claps, her dragon [threat 4 armour 1] lives, and breathes fire [harm 3 dodge].
        claque:
          who: the Claque
          at: hub
          look: Four big men with enormous hands, carrying tin halberds.
          text: They lounge <spot>, oiling their palms.
          wants: their wages
          manner: Zanetti’s hired applauders were in the tavern during the murder. They attack anyone going past them, two fighting while two clap for the halberds.
          threat: {rank: 3, number: 4}
          special: Unapplauded, their halberds only bend.
      things:
      - at: side
        proof: yes
        text: A real policy on Ilario’s life, payable to Zanetti, is in a painted desk <spot>. Clapping opens the desk, and wakes a painted wolf [threat 3].
        rumour: Somebody was heard clapping softly at <where>, in front of a picture.
      - at: far
        proof: yes
        text: A painted ladder, climbable if applauded, stands <spot>, below a peephole onto the rehearsal. Caught there, twenty feet up, is a broken bracelet that matches Zanetti’s.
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
        text: A wax head of Ilario lies <nook>. Applauded at the hearing, it denounces Zanetti, who is too shaken to clap for one round.
        snag: It must first be carried to Nico, at <at door>, to learn the speech.
        rumour: They took a cast of the leading man’s face, and keep it at <where>.
      - at: hub
        text: The Claque’s account book lies <nook>. Today Zanetti paid them to stay away. Their oath on that counts as a proof.
        snag: They testify and quit for a treasure, or if beaten, or if anyone performs for them.
        rumour: The hired clappers at <where> had their first day off in years.
      secrets:
      - at: near
        text: A bailiff’s notice is hidden <nook>. Without the insurance, the playhouse closes on Friday. Forty people live here, and a murder by Zanetti voids the policy.
        out: Zanetti says that only the insurance can keep forty players housed. She offers forged proof that a ghost clapped. Use it, which clears both her and Nico, or let her hang?
        when: after
        end: If the ghost is blamed, the company eats, and Zanetti insures her next leading man. If Zanetti hangs, forty players go on the road in winter.
        rumour: A man with a summons called at <where>, and measured the seats.
      steps:
      - text: Zanetti wheels her dragon to the Claque, and doubles their wages to be rid of the party.
        move: {zanetti: hub}
      - text: Unless they have quit, the Claque applaud a painted rockfall over the party [harm 2 dodge], then go to guard <at far>.
        move: {claque: far}
      - text: Zanetti goes to <at deep>, and starts a fire. If the blunt dagger is still there, it burns at the next step.
        move: {zanetti: deep}
      - text: Hext hangs Nico from the curtain rail, and comes for the party.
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
