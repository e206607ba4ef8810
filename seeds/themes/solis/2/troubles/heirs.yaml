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
      opening: Dead Baron Ostrava’s will, read here today, shared out his traits. Radovan got his strength and his refusal to die. He is taking the rest by force, and becoming the baron. His cousins are hiding, Milena with the baron’s eyes and Piet with the voice. A conscience would stop him.
      hook: A lawyer’s letter regrets that you are mentioned in a will. A baron whom you once insulted has left you his limp. One of you has it already. The other heirs are gathered here, and one is collecting the bequests, along with whatever they are attached to.
      rule: Shake an offered hand and say “I leave you this”, and any one trait of yours passes across.
      rulings:
      - Wounds, skills and fears all pass. A hand that is seized does not count.
      - The limp prevents running, and the eyes see through lies.
      - The voice makes one person cower for a round [harm 0 resist].
      tick: whenever Radovan gains a bequest
      solution:
      - The party limps away from Radovan, finds Milena at <at near>, and stalls the executors at <at hub>.
      - They collect the conscience from <at side>, and the voice from <at deep>.
      - They slip Radovan a conscience, and pay the death duties.
      showdown:
        begins: When one of the party has the voice, and offers it, Radovan comes to discuss terms. The executors follow, to check the goods.
        each-round: He asks why they would part with it, then what they want in return. He crushes anyone who hesitates. The executors club anyone caught whispering.
        won: Answer both questions, and he shakes hands. Leave him a conscience instead of the voice. Anybody’s will do, but they lose it for good.
        lost: He tears the voice from its bearer, who never speaks again. Then he goes for Milena.
        after: The Collector of Death Duties [threat 4] carries Piet to <at hub>, to take a tenth of him with shears. Fight for the boy, or pay by handshake, with one valued skill from each of the party.
      pieces:
        radovan:
          who: Radovan
          at: far
          look: A young man, with an old man’s enormous hands.
          text: He is <spot>, going through the baron’s things.
          wants: the rest of himself
          manner: Walks after whoever has a bequest, and tears it out. He would bargain for the voice, which tearing would spoil.
          threat: {rank: 5}
          special: His grip takes the flesh too [harm 3 endure].
        milena:
          who: Milena
          at: near
          look: A girl with fierce, wrinkled, old man’s eyes.
          text: She hides <spot>, watching every way at once.
          wants: to keep her sight
          manner: Has the baron’s eyes. Explains handshakes. Says that Radovan would shake for the voice, and that the conscience is at <at side>.
          threat: {rank: 1}
        lawyers:
          who: the executors
          at: hub
          look: Four black-gowned men, with weighted deed boxes.
          text: They sit <spot>, billing by the minute.
          wants: the estate wound up
          manner: Seize heirs, the party included, and hold them for Radovan. Any paperwork delays them for a round.
          threat: {rank: 2, number: 4, armour: 1}
        piet:
          who: Piet
          at: deep
          look: A small boy, with both hands over his mouth.
          text: He is curled up <spot>.
          wants: to be rid of it
          manner: Has the baron’s voice, which says only cruel things. Gives it to anyone who is kind to him regardless.
          threat: {rank: 1}
      uses:
      - The baron’s spaniel lies <spot>. It shakes hands, and can be left anything.
      - A footman lies <spot>, groaning with the baron’s gout. Passed on, it stops anyone walking.
      - A maid stands <spot>, with the baron’s temper [threat 3]. She attacks, apologising, and would love to give it away.
      levers:
      - at: side
        text: The baron’s conscience lies <nook>, unused, in a pillbox. Whoever opens it has one to spare.
        snag: Its bearer cannot lie or strike a blow, so friends must do both.
        rumour: One bequest is still in its wrapping, at <where>.
      - at: far
        text: Radovan’s toy boat lies <nook>. Once it is given back, he grips more gently [harm 1 endure].
        snag: He must be lured away from it first. The executors seize it on sight, as an asset.
        rumour: Radovan brought one thing of his own, and dropped it at <where>.
      secrets:
      - at: door
        text: A white cane lies <nook>. Milena was blind until she inherited. If the baron is ended, all his bequests go too.
        out: Radovan weeps, and offers to renounce the will, ending every bequest. Milena says that she would be blind again. Does the party let him, or leave the baron alive in him?
        when: after
        end: If the will is renounced, Milena is blind, and civil about it. If not, Radovan’s conscience lasts about a year.
        rumour: Milena came in with a stick, and left it at <where>.
      steps:
      - text: Radovan consults the executors, and sends them to seize Piet.
        move: {radovan: hub, lawyers: deep}
      - text: Radovan comes for Milena’s eyes, or for whoever has them now.
        move: {radovan: milena}
      - text: He goes to bully the voice out of Piet, and crushes anyone in the way.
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
      opening: Great-Aunt Eudoxia’s will has called her heirs here. Her swamp, ninety lawsuits and family curse go to whoever has her key at midnight. Nobody can leave until then, and the key cannot be put down. The heirs have been planting it on each other all day, and the party has it now.
      hook: A gentleman asks you to hold his hat, and runs inside. There is an iron key in it. You throw it away, and there is an iron key in your pocket. Its label says that whoever holds it at midnight inherits everything, including the eels.
      rule: The key leaves you only when somebody accepts, steals or catches a thing that it is hidden in.
      rulings:
      - Dropped, melted or forced on someone, it is back in your pocket.
      - Only heirs, Banerjee and the party can take it.
      - In each new room, something falls on its holder [harm 1 dodge].
      tick: whenever an heir sees through a trick
      solution:
      - Banerjee gives the terms at <at door>. The heirs will not accept so much as a light.
      - The party robs the Curse at <at deep>, to bait a pie or a jewel case.
      - They make their last tries at midnight, then fish out a lawyer.
      showdown:
        begins: As midnight starts to strike, the heirs gather at <at door> to gloat. The Curse pours in. There is time for three tries.
        each-round: The Curse bites whoever is nearest the key. An heir who is openly offered anything attacks the giver.
        won: Hide the key in something that an heir cannot resist. Fitzroy steals any guarded jewel, and the sons eat any eel pie that the cook serves.
        lost: The holder inherits everything, and has eels for hair for life. The heirs go home, singing.
        after: The swamp is delivered, all at once, to <at hub>. Banerjee is sinking in it among four great eels [threat 2], and from long habit will not accept a rope. Wade in for him, or make him steal one.
      pieces:
        banerjee:
          who: Executor Banerjee
          at: door
          look: A small, exhausted lawyer, with his pockets sewn shut.
          text: He sits <spot>, watching a clock.
          wants: to go home
          manner: Explains the key, and hints that every heir has one weakness. Accepts nothing from anyone.
          threat: {rank: 1}
        fitzroy:
          who: Cousin Fitzroy
          at: far
          look: A lithe man in tight, pocketless silk.
          text: He is limbering up <spot>.
          wants: anything that is not nailed down
          manner: Gave the party his hat. Refuses every gift, and stabs whoever insists. Boasts of the guarded jewels that he has stolen.
          threat: {rank: 3}
        twins:
          who: the Colonel’s sons
          at: hub
          look: Three huge men, with their hands behind their backs.
          text: They stand <spot>, back to back, stomachs rumbling.
          wants: a proper dinner
          manner: Shoot anyone who comes near holding anything. They talk of nothing but eel pie.
          threat: {rank: 2, number: 3, armour: 1}
          special: Each has one loaded pistol [harm 2 dodge].
        curse:
          who: the Curse
          at: deep
          look: A heap of eels, in the shape of an old lady’s armchair.
          text: It waits <spot>. Eudoxia’s ghost sits in it, over a real ruby.
          wants: to meet the new owner
          manner: Bites the key’s holder, and anyone who takes an eel or the ruby. Cut apart, it slithers together again.
          threat: {rank: 4}
      uses:
      - A wrapped birthday present lies <nook>. Thrown, it sends every heir diving for cover.
      - A rickety scaffold stands <spot>. It falls on the key’s holder, and all near them [harm 2 dodge].
      - A duelling pistol lies <spot>. Anyone unarmed in a fight would snatch it up, whatever was in the barrel.
      levers:
      - at: side
        text: A cook stands <spot>, with pastry and a grudge. The Colonel’s sons suspect no pie that she serves.
        snag: She needs an eel from the Curse.
        rumour: The cook at <where> was left nothing, after forty years.
      - at: near
        text: A jewel case lies <nook>. Fitzroy would never find its false bottom.
        snag: To tempt him, it must hold Eudoxia’s ruby, which is inside the Curse.
        rumour: Aunt’s empty jewel case is at <where>, and has a false bottom.
      secrets:
      - at: deep
        text: Eudoxia’s diary lies <nook>. The curse ends if anybody bears it willingly for a year. Forced on someone, it spreads to their tenants.
        out: Eudoxia’s ghost remarks that a tricked heir’s curse spreads to two hundred tenants. A volunteer would end it, after a year with eels for hair. Does anyone volunteer, or let it stand?
        when: after
        end: A volunteer has a wretched year, and then owns a swamp full of rubies [worth 4]. Otherwise the tenants grow gills.
        rumour: The old lady is still at <where>, and has something to say.
      steps:
      - text: The Curse sets out to find the key’s holder. The sons retreat from <at hub> to <at side>.
        move: {curse: hub, twins: side}
      - text: Fitzroy, taking no chances, waits at <at near> to tie the party up.
        move: {fitzroy: near}
      - text: Swamp water rises everywhere, biting [harm 1 endure]. The Curse prowls on to <at near>.
        move: {curse: near}
      - text: Midnight strikes. The holder’s hair turns to eels, and ninety writs are served.
      gate:
        text: Process servers [threat 2] block this way, and press a writ on everyone who passes.
        ways: Accept one and be sued, give a false name, or hand them something back.
      wandering:
      - A disinherited aunt [threat 1] takes the party for heirs, and stabs with a knitting needle.
      - A piano falls on the key’s holder, from nowhere [harm 3 dodge].
      - Three eels [threat 2] come early, to measure somebody’s head.
      errands:
      - goal: the missing heir
        lead: Somebody in here is calling, “Is there anything for me?”
        text: Cousin Osric, a necromancer [threat 3], is locked up <spot>. He loves eels, swamps and litigation, and would take the key gladly. He will be a terrible neighbour.
      - goal: the family clock
        lead: A heavy ticking comes from beyond it.
        text: The clock that the will goes by stands <spot>, with a scything pendulum [harm 3 dodge]. Its hands can be moved to hurry midnight through in one round, or to put it back one step.
      ends:
      - If an heir is left with the key, Banerjee gives the party his fee [worth 2], by putting it on the ground.
      - If the party inherits unwillingly, the lawsuits follow them from town to town.
    - titles: [The Tontine, Two Left of Twenty, Survivor Takes All]
      shape: two-factions
      avoid: [desert, glacier, mint, mountain-pass]
      opening: Twenty schoolgirls willed their pennies to whichever lived longest, and the fund would now buy a kingdom. The last two, both ninety, have come here, where the pact was sworn, to finish it. Miss Hortense has traps and a crossbow. Miss Adaeze has nephews and poisoned cakes. Neither has another friend left.
      hook: Two notes arrive, in the same schoolroom handwriting. Each is from a lady of ninety, says that the other is trying to murder her, and offers you a tenth of a kingdom to see that she lives till morning. A crossbow bolt pins both to the post beside your head.
      rule: Whoever crosses the fingers of both hands and cries “Pax” can neither attack nor be attacked, until they uncross them.
      rulings:
      - They can walk and talk, but hold nothing.
      - Traps and poison still work.
      - Anyone may spend a round prising their fingers apart.
      tick: whenever either lady is wounded
      solution:
      - The party takes tea with Adaeze at <at near>, carefully, and calls on Hortense at <at deep>, more carefully still.
      - They stage a funeral, and read the rules in the china pig.
      - They make peace over tea, then run for an antidote.
      showdown:
        begins: When the party gets both ladies to one tea table, each agrees to hear three offers. The nephews loosen their sabres.
        each-round: At each refusal, Hortense shoots whoever made the offer. The nephews prise open any Pax, and attack.
        won: Find terms that both will sign. Hortense demands to be declared the winner, and will give up the money. Adaeze demands the money, and will give up the glory.
        lost: Hortense shoots Adaeze dead, and wins. She cannot think what to do next.
        after: In the excitement, Adaeze has eaten her own cake. Hortense has always kept an antidote, at <at deep>, behind tripwires [harm 3 dodge] and a deaf maid [threat 3]. Adaeze lasts until it comes, if somebody keeps her walking.
      pieces:
        adaeze:
          who: Miss Adaeze
          at: near
          look: A tiny old lady, knitting, in a breastplate.
          text: She has laid out tea <spot>.
          wants: to win, nicely
          manner: Explains Pax, and asks the party to take Hortense a cake. Will play dead if dared.
          threat: {rank: 2, armour: 1}
          special: Her cakes hold arsenic [harm 3 endure].
        nephews:
          who: the nephews
          at: hub
          look: Four men of sixty, in old school scarves.
          text: They are pinned down <spot>, with shovels and sabres.
          wants: their aunt Adaeze to win
          manner: Attack anyone who helps Hortense, or talks of peace.
          threat: {rank: 2, number: 4, armour: 1}
        hortense:
          who: Miss Hortense
          at: deep
          look: A gaunt old lady, in a bath chair with a crossbow mounting.
          text: She waits <spot>, inside a ring of tripwires.
          wants: to come top, for once
          manner: Shoots at all callers, allies included, unless they cry Pax. She comes out for a formal invitation, or a funeral.
          threat: {rank: 4}
          special: Her tripwires fire harpoons [harm 3 dodge].
      uses:
      - A bear trap lies <spot>, under a doily [harm 2 dodge]. Opening it takes both hands.
      - A pot of glue stands <nook>. It would keep anybody’s fingers crossed for a day.
      - A hired ogre [threat 4] sits <spot>, fingers crossed, unable to remember how to stop. Shown how, he resumes work.
      levers:
      - at: side
        text: An undertaker waits <spot>, with one coffin. After a mock funeral for Adaeze, Hortense weeps, and throws away her bolts.
        snag: Hortense believes it if the last words were rude about her. The nephews test corpses with a hatpin.
        rumour: An undertaker has been following them for years, and is at <where>.
      - at: far
        text: The school’s china pig stands <spot>, holding the rules. They disinherit all nephews, who go home on hearing it.
        snag: Hortense has wired it to a harpoon [harm 3 dodge].
        rumour: It all began with a china pig, which is now at <where>.
      secrets:
      - at: door
        text: Eighteen funeral cards lie <nook>, each with a cake recipe on the back. Adaeze poisoned the other schoolgirls.
        out: Over the signatures, Hortense wonders aloud whether Adaeze poisoned the other eighteen. Adaeze drops a stitch. Does the party say yes, or leave them both happy?
        when: after
        end: If the truth is told, Adaeze hangs, and Hortense visits the grave daily to gloat and weep.
        rumour: Miss Adaeze dropped her recipe cards at <where>.
      steps:
      - text: The nephews try a flanking march to <at far>. Hortense wheels out to take <at hub>.
        move: {nephews: far, hortense: hub}
      - text: Adaeze sends a cake to everyone, the party included. The nephews come back to charge.
        move: {nephews: hub}
      - text: Hortense breaks through, shooting whatever moves. The nephews fall back on their aunt, and the ladies meet.
        move: {hortense: adaeze, nephews: adaeze}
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
      - If both live and stay free, they take rooms together, and pay the party between them [worth 4], disputing every penny.
      - If one dies, the other pays in full, and is dead of boredom within the month.
