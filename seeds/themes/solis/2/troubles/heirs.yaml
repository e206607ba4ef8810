troubles:
  heirs:
    about: A will, and those who hope to gain by it.
    signs:
    - Three cousins’ name tags are tied to one armchair <spot>.
    - A sliced onion is hidden <nook>, wrapped in a black-edged handkerchief.
    - Two nephews with spades sit <spot>, each waiting for the other to leave.
    - Stowed <nook> is a forged will, with a blank left for the highest bidder.
    - A dining table stands <spot>, sawn into scrupulously equal fifths.
    - A family tree, hidden <nook>, has been pruned with scissors.
    - Funeral ham is laid out <spot>. Each relative is waiting for another to taste.
    - Mourning clothes lie <nook>, hired by the hour and due back.
    - A portrait of the deceased leans <spot>, visibly enjoying all this.
    - Practice signatures fill a copybook <nook>, getting shakier on purpose.
    - An old dog lies <spot>, guarding some slippers, the only real mourner.
    - The silver has been hidden <nook> by one niece, for safety from another.
    - A lawyer’s meter ticks <spot>, dropping beads of the estate into his bag.
    - Gummed false birthmarks, in the family shape, are stored <nook>.
    - Slit cushions are heaped <spot>. One has been missed, and crackles.
    - Unopened birthday letters to the deceased lie <nook>, all from one child.
    spread:
    - The deceased kept things here that were left off the inventory, and <foe> has not yet thought to search for them.
    - The deceased came here often towards the end, carrying parcels, and never told <want> why.
    - Disinherited cousins camped here to plot against <foe>, until they fell out over something that they found and could not shift.
    - Four hopeful relations have already chalked this place into quarters. Their lines stop short of one corner, which frightens even <want>.
    - The deceased once mentioned this place, in a tone that made <foe> ask for a chair.
    - Heirlooms were spirited here during the funeral, before <want> could count them, and not all have been fetched away.
    wandering:
    - A long-lost son, the third today, asks you to check his accent.
    - Two sisters pass, each gripping one end of a clock.
    - The notary needs two witnesses, and keeps his hand over the text.
    - An unpaid housekeeper of forty years is leaving with one small bag.
    plots:
    - titles: ['To My Nephew, My Temper', The Residue, Grandfather in Instalments]
      shape: hunter
      opening: Dead Baron Ostrava left his strength, voice and eyes to three heirs. Radovan got the strength, and is taking the rest by force, becoming the baron as he goes. He cannot be killed, having inherited the baron’s refusal to die. His cousins Milena and Piet are hiding here with the other two.
      hook: A lawyer finds you, and regrets that you are mentioned in a will. A baron whom you once insulted has left you his limp. One of you has it already. The other heirs are gathered here, and one is collecting the bequests, along with whatever they are attached to.
      rule: A bequest passes by handshake, if the giver says “I leave you this”. Radovan hunts whoever has the most.
      rulings:
      - Any trait can be willed here, such as a wound, a skill or a fear. Receivers may resist.
      tick: whenever Radovan gains a bequest
      solution:
      - The party limps away from Radovan, and finds Milena at <at near> and Piet at <at deep>.
      - They pass the bequests from hand to hand, to lead him in circles while they study the will.
      - They let him catch up, and offer him one more legacy.
      showdown:
        begins: When the party stands its ground, Radovan walks up with his hand out. The executors follow, to take minutes.
        each-round: He grips whoever holds the most bequests. The executors seize one other heir, to stop them shaking hands.
        won: He distrusts gifts, until he has twice seen a thing passed out of his reach. Then he takes the conscience, or looks at the boat.
        lost: He tears out one bequest, and goes off to try it. From then on he can use it against the party.
      pieces:
        radovan:
          who: Radovan
          at: far
          look: A young man, with an old man’s enormous hands.
          text: He is <spot>, going through the baron’s things.
          wants: the rest of himself
          manner: Asks once for a bequest, then tears it out. Shakes hands on anything that others seem to want. Walks, and never hurries.
          threat: {rank: 5}
          special: His grip takes a bequest, and the flesh around it [harm 3 endure].
        milena:
          who: Milena
          at: near
          look: A girl with fierce, wrinkled, old man’s eyes.
          text: She hides <spot>, watching every way at once.
          wants: to keep her sight
          manner: Has the baron’s eyes, which see through lies. Explains handshakes. Says that one bequest was never claimed.
          threat: {rank: 1}
        lawyers:
          who: the executors
          at: hub
          look: Four black-gowned men, with weighted deed boxes.
          text: They sit <spot>, billing by the minute.
          wants: the estate wound up
          manner: Serve whoever is most nearly the baron. They seize heirs, the party included, and hold them for Radovan. Can be delayed by paperwork.
          threat: {rank: 2, number: 4, armour: 1}
        piet:
          who: Piet
          at: deep
          look: A small boy, with both hands over his mouth.
          text: He is curled up <spot>.
          wants: to be rid of it
          manner: Has the baron’s voice, which must be obeyed [harm 0 resist]. It only says cruel things. Gives it to anyone who asks.
          threat: {rank: 1}
      uses:
      - The baron’s spaniel lies <spot>. It shakes hands, and can be left anything.
      - A footman lies <spot>, groaning with the baron’s gout. Passed on, it halves anyone’s speed.
      - A maid stands <spot>, with the baron’s temper [threat 3]. She attacks, apologising, and would love to give it away.
      levers:
      - at: side
        text: The baron’s conscience lies <nook>, unused, in a pillbox. Whoever opens it has it. In Radovan, it would undo everything.
        snag: Its bearer cannot lie or strike a blow, and must still persuade him that it is worth having.
        rumour: One bequest is still in its wrapping, at <where>.
      - at: far
        text: Radovan’s toy boat lies <nook>. Shown it, he is himself for a minute, long enough to renounce the will.
        snag: It is right beside him, and the renunciation needs an executor as witness.
        rumour: He brought one thing of his own, and dropped it at <where>.
      secrets:
      - at: door
        text: A white cane lies <nook>. Milena was blind until she inherited. If the baron is ended, all his bequests go too.
        out: Milena tells the party, before they face Radovan, that ending the baron will blind her again. She asks them to trap him instead, though he would get out some day.
        end: If the baron is ended, Milena is blind, and is civil about it. If he is only shut away, he starts digging.
        rumour: Milena came in with a stick, and left it at <where>.
      steps:
      - text: Radovan consults the executors, and sends them to fetch Piet.
        move: {radovan: hub, lawyers: deep}
      - text: Radovan comes for Milena’s eyes, or for whoever has them now.
        move: {radovan: milena}
      - text: He goes to collect the voice. With it, he can order the party to stand still [harm 0 resist].
        move: {radovan: piet}
      - text: He takes the limp last. The baron is complete, and resumes charge of the family.
        move: {milena: gone, piet: gone}
      gate:
        text: The baron’s stubbornness was left to this barrier, which will not budge, and hits back [harm 2 dodge].
        ways: Forbid it to open, shake its handle and take the bequest, or tunnel.
      wandering:
      - A nephew [threat 2] with the baron’s greed goes through the party’s pockets, by force.
      - The baron’s cough passes by in a parrot, and is catching [harm 1 endure].
      - An aunt [threat 3] with the baron’s swordsmanship demands satisfaction, to her own surprise.
      errands:
      - goal: a later will
        lead: A notary went in here, and has been walled up.
        text: The notary is <spot>, behind a deadfall of ledgers [harm 2 dodge]. His codicil leaves the baron’s death to Radovan. It needs only to be read aloud in his hearing.
      - goal: the baron’s good opinion
        lead: The baron’s old nurse lives in here, and is not afraid of him.
        text: The nurse sits <spot>, with the baron’s ghostly wolfhound [threat 3]. She was left his only fear, which is of her. She will come and tell him to put things back, if carried.
      ends:
      - If Radovan is himself again, he splits the money with everyone [worth 3], and cannot look at his hands.
      - If the party leaves with any bequest, it grows, and begins to have opinions.
    - titles: [Last One Holding It, Pass the Parcel, The Unwanted Estate]
      shape: place
      opening: Great-Aunt Eudoxia’s swamp, ninety lawsuits and family curse go to whoever has her key at midnight. Nobody can leave until then, and the key cannot be put down. Her heirs are roaming the place, trying to plant it on each other. The party has it now.
      hook: A gentleman bumps into you at the entrance, begs your pardon, and runs. There is an iron key in your pocket. You throw it away, and there is an iron key in your pocket. Its label says that whoever holds it at midnight inherits everything, including the eels.
      rule: The key leaves you only if somebody accepts a thing that it is hidden in, or steals it. Its holder has dreadful luck.
      rulings:
      - The holder fails their first save in each location. Animals cannot inherit.
      tick: whenever the key changes hands twice in a turn
      solution:
      - The party learns the terms from Banerjee at <at door>, and finds that nobody will accept so much as a light.
      - They survive their own luck, and bait a pie or a jewel case.
      - They play pass-the-key through the last strokes of midnight.
      showdown:
        begins: When the key is first planted, or the party resolves to keep it, the clock starts striking. Every heir comes to watch, and so does the Curse.
        each-round: Three strokes sound. The Curse bites the holder. An heir with the key plants it back, or forces it down somebody’s throat [harm 1 dodge].
        won: Be rid of the key at the twelfth stroke, by keeping its holder at arm’s length. Or claim it aloud, and stay standing.
        lost: The holder inherits. Banerjee mentions that an appeal lies until dawn, if any heir can be got to sign for it.
      pieces:
        banerjee:
          who: Executor Banerjee
          at: door
          look: A small, exhausted lawyer, with his pockets sewn shut.
          text: He sits <spot>, watching a clock.
          wants: to go home
          manner: Explains the key and each heir’s weakness. Accepts nothing from anyone. The will itself stops people leaving.
          threat: {rank: 1}
        fitzroy:
          who: Cousin Fitzroy
          at: far
          look: A lithe man in tight, pocketless silk.
          text: He is limbering up <spot>.
          wants: anything that is not nailed down
          manner: Planted the key on the party, and plants it back within a turn if he notices it. Cannot help stealing whatever is guarded.
          threat: {rank: 3}
          special: He fights with a sword cane, running away.
        twins:
          who: the Colonel’s sons
          at: hub
          look: Three huge men, with their hands behind their backs.
          text: They stand <spot>, back to back, stomachs rumbling.
          wants: a proper dinner
          manner: Shoot anyone who comes within ten feet holding anything. If they get the key, they make somebody swallow it. Have not eaten since breakfast.
          threat: {rank: 3, number: 3, armour: 1}
          special: Each has one loaded pistol [harm 2 dodge].
        curse:
          who: the Curse
          at: deep
          look: A heap of eels, in the shape of an old lady’s armchair.
          text: It waits <spot>, with Eudoxia’s ghost sitting in it.
          wants: to meet the new owner
          manner: Bites only the key’s holder, and those who defend them. The ghost stays put, and tells anyone how the curse can end.
          threat: {rank: 4}
      uses:
      - A wrapped birthday present lies <nook>, empty. Hardly anybody can refuse one.
      - A rickety scaffold stands <spot>. It falls on the key’s holder, and all near them [harm 2 dodge].
      - A duelling pistol lies <spot>. Anyone unarmed in a fight would snatch it up, whatever was in the barrel.
      levers:
      - at: side
        text: A cook stands <spot>, with raw pastry and a grudge. She would bake the key into a pie for the Colonel’s sons.
        snag: The key must stay on its holder until served, so the holder goes in the pie as far as the elbow.
        rumour: The cook at <where> was left nothing, after forty years.
      - at: near
        text: A jewel case with a false bottom lies <nook>. Guarded showily enough, it would be stolen by Fitzroy.
        snag: It needs a real jewel on top, which he keeps. He checks it after one turn, so the timing must be exact.
        rumour: Aunt’s empty jewel case is at <where>, and Fitzroy does not know that it is empty.
      secrets:
      - at: deep
        text: Eudoxia’s diary lies <nook>. The curse ends if anybody bears it willingly for a year. Forced on someone, it spreads to their tenants.
        out: Shortly before midnight, Eudoxia’s ghost tells everyone that a forced heir passes the curse to two hundred tenants. A willing one ends it, after a year of eels for hair.
        end: A willing heir has a wretched year, and then owns a swamp full of rubies [worth 4].
        rumour: The old lady is still at <where>, and has something to say.
      steps:
      - text: The Curse sets out to find the key’s holder. The sons move off to avoid it, and find the cook.
        move: {curse: hub, twins: side}
      - text: Fitzroy, taking no chances, comes to tie the party up until midnight.
        move: {fitzroy: near}
      - text: The swamp starts to arrive, waist deep and biting [harm 1 endure]. The Curse closes on the holder.
        move: {curse: near}
      - text: Midnight strikes. The holder’s hair turns to eels, and ninety writs are served.
      gate:
        text: Process servers [threat 2] block this way, and press a writ on everyone who passes.
        ways: Accept one and be sued, give a false name, or hand them something back.
      wandering:
      - An aunt [threat 1] sweetly asks the party to hold her knitting, and stabs if refused.
      - A piano falls on the key’s holder, from nowhere [harm 3 dodge].
      - Three eels [threat 2] come early, to measure somebody’s head.
      errands:
      - goal: the missing heir
        lead: Somebody in here is calling, “Is there anything for me?”
        text: Cousin Osric, a necromancer [threat 3], is locked up <spot>. He loves eels, swamps and litigation, and would take the key gladly. He will be a terrible neighbour.
      - goal: the family clock
        lead: A heavy ticking comes from beyond it.
        text: The clock that the will goes by stands <spot>, with a scything pendulum [harm 3 dodge]. Its hands can be moved to bring midnight at once, or to put it back one step.
      ends:
      - If an heir is left with the key, Banerjee gives the party his fee [worth 2], by putting it on the ground.
      - If the party inherits unwillingly, the lawsuits follow them from town to town.
    - titles: [The Tontine, Two Left of Twenty, Survivor Takes All]
      shape: two-factions
      avoid: [desert, glacier, mint, mountain-pass]
      opening: Twenty schoolgirls willed their pennies to whichever lived longest, and the fund would now buy a kingdom. The last two, both ninety, have come here to finish it. Miss Hortense has traps and a crossbow. Miss Adaeze has nephews and poisoned cakes. Each is the only friend that the other has left.
      hook: Two notes arrive, in the same schoolroom handwriting. Each is from a lady of ninety, says that the other is trying to murder her, and offers you a tenth of a kingdom to see that she lives till morning. A crossbow bolt pins both to the post beside your head.
      rule: Everyone here has sworn to the school’s rules. Whoever crosses their fingers and cries “Pax” cannot be attacked, or attack, until they uncross them.
      rulings:
      - It takes both hands. It is no help against traps, poison or being carried off.
      tick: whenever either lady is wounded
      solution:
      - The party takes tea with Adaeze at <at near>, carefully, and calls on Hortense at <at deep>, more carefully still.
      - They back one lady, or carry lies between the two until both agree to meet.
      - They chaperone the reunion.
      showdown:
        begins: When the ladies come in sight of each other, even at a funeral, the nephews charge to prevent any peace.
        each-round: Hortense shoots whoever is being most helpful. The nephews sabre peacemakers, and prise open one Pax. Adaeze hands round cake.
        won: Get both ladies to cry Pax in the same round, or put both their hands on the money box. Backers need only disarm the rival.
        lost: One lady is hit, and has an hour to live. The other, appalled, offers the whole fund for a doctor.
      pieces:
        adaeze:
          who: Miss Adaeze
          at: near
          look: A tiny old lady, knitting, in a breastplate.
          text: She has laid out tea <spot>.
          wants: to win, nicely
          manner: Explains Pax, and says that she wants only a reconciliation. Asks the party to take Hortense a cake. Would be lost without her.
          threat: {rank: 2, armour: 1}
          special: Her cakes hold arsenic [harm 3 endure].
        nephews:
          who: the nephews
          at: hub
          look: Six men of sixty, in old school scarves.
          text: They are pinned down <spot>, with shovels and sabres.
          wants: to inherit from the winner
          manner: Attack anyone who helps Hortense, or talks of peace. They prise crossed fingers apart, which is not strictly attacking.
          threat: {rank: 2, number: 6, armour: 1}
        hortense:
          who: Miss Hortense
          at: deep
          look: A gaunt old lady, in a bath chair with a crossbow mounting.
          text: She waits <spot>, inside a ring of tripwires.
          wants: to come top, for once
          manner: Shoots anyone helpful. Honours Pax and every other schoolgirl oath. Collapses in grief if she believes Adaeze dead.
          threat: {rank: 4}
          special: Her tripwires fire harpoons [harm 3 dodge].
      uses:
      - A bear trap lies <spot>, under a doily [harm 2 dodge]. Opening it takes both hands.
      - A pot of glue stands <nook>. It would keep anybody’s fingers crossed for a day.
      - A hired ogre [threat 4] sits <spot>, fingers crossed, unable to remember how to stop. He is grateful if shown.
      levers:
      - at: side
        text: An undertaker waits <spot>, with one coffin for whichever needs it. A convincing funeral would make the other lady disarm.
        snag: Somebody must lie in it, and the nephews will check with a hatpin. Neither lady will play dead unless dared.
        rumour: An undertaker has been following them for years, and is at <where>.
      - at: far
        text: The school money box stands <spot>. If both ladies break it together, the tontine is ended, and the fund is shared.
        snag: Each must be brought here, past the other’s traps, believing that it is an ambush of her own.
        rumour: It all began with a china pig, which is now at <where>.
      secrets:
      - at: door
        text: Eighteen funeral cards lie <nook>, each with a cake recipe on the back. Adaeze poisoned them all.
        out: Before any peace is made, Hortense finds crumbs, and realises that Adaeze killed the other eighteen. She asks the party whether it is so. A lie would leave them both happy.
        end: If the truth is told, Adaeze hangs, and Hortense visits the grave daily to gloat and weep.
        rumour: Miss Adaeze dropped her recipe cards at <where>.
      steps:
      - text: The nephews try a flanking march, and set off half the traps. Hortense wheels out to take their position.
        move: {nephews: far, hortense: hub}
      - text: Adaeze sends a cake to everyone, the party included. The nephews come back to charge.
        move: {nephews: hub}
      - text: Hortense breaks through, shooting whatever moves. The ladies meet over the teapot.
        move: {hortense: adaeze}
      - text: One bolt is loosed, and one cake eaten. The fund goes to the lawyers.
        move: {hortense: gone, adaeze: gone}
      gate:
        text: Knitting is strung across this way, and every strand is tied to a blunderbuss [harm 3 dodge].
        ways: Unravel it, find the one dropped stitch, or send a nephew first.
      wandering:
      - A bath chair full of lit powder rolls by, unoccupied [harm 2 dodge].
      - Hortense’s maid [threat 3], eighty and ex-army, garrottes stragglers.
      - Two bankers [threat 1] want both ladies alive for ever, and will kidnap to ensure it.
      errands:
      - goal: a third survivor
        lead: Somebody has chalked “Mabel was here” beside it, quite recently.
        text: Mabel, who faked her death at forty, lives <spot> with a pet leopard [threat 3]. Both ladies loathe her, and would unite at once if she appeared.
      - goal: the headmistress’s bell
        lead: A smell of chalk and cabbage comes from beyond it.
        text: The bell lies <nook>, and the headmistress’s ghost [threat 3] canes whoever runs. When it is rung, both ladies must stop, line up and shake hands.
      ends:
      - If both live, they take rooms together, and pay the party between them [worth 4], disputing every penny.
      - If one wins, she pays in full, and is dead of boredom within the month.
