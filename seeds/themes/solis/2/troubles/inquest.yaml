troubles:
  inquest:
    about: A murder, and an innocent about to hang.
    signs:
    - A reward bill is pasted up <spot>, over a smaller reward.
    - A constable’s pencil lies <nook>, chewed to a stub.
    - A pie seller has reserved a pitch <spot>, for the hanging.
    - Black gloves have been left <nook>, hired by the day.
    - Somebody has practised an alibi <spot>, in chalk, with crossings-out.
    - A bunch of wild flowers lies <spot>, with no name on it.
    - An unsigned letter lies <nook>, accusing nearly everybody.
    - A chalk outline lies <spot>. Someone has added a hat.
    - A notice <spot> asks witnesses to come forward. It has been torn down twice.
    - A coil of new rope waits <nook>, with the receipt.
    - Onlookers have left nutshells <spot>, and a good view.
    - A ballad of the murder lies <nook>, printed yesterday.
    - Somebody has measured a footprint <spot>, then trodden on it.
    - A juror’s lunch lies <nook>, marked Exhibit C.
    - Odds on the verdict are chalked <spot>.
    spread:
    - A witness was told to wait here, and everyone has forgotten which.
    - The coroner declared this place irrelevant, after one look at the way in.
    - Lights were seen here on the night before the killing, and put down to owls.
    - The constables searched here for ten minutes, and wrote down that it was thorough.
    - Somebody ran in here at the hour of the murder, and nobody has asked why.
    - The dead person came here often, and never said what for.
    plots:
    - titles: [A Wound That Never Bled, Three Proofs by Dusk, A Jury of Strangers]
      shape: whodunnit
      opening: A magistrate came here to rule on evicting some squatters, and was found with his skull broken. Nessa, a squatter, will be hanged by Sergeant Rusk. In truth the magistrate’s clerk Sabin, bribed by a land buyer, poisoned the pen that he always licked, struck the corpse and lured her to it.
      hook: A trooper stops you on the road. A magistrate has been murdered, the law needs strangers for a jury, and you are it. A girl called Nessa hangs at dusk unless you bring three proofs against somebody else. He hands you the dead man’s seal, and explains it.
      rule: Press the magistrate’s seal into wax on someone’s hand, and they must answer one question truly, even if dead.
      rulings:
      - Each question uses up a lump of wax. The party has one, and tallow will not do.
      - The hand must be bare, and the unwilling held.
      - An answer is no proof. Rusk accepts only what he can see.
      tick: after a false accusation
      solution:
      - The party hears Nessa at <at hub>, and a helpful clerk steers them to the widow at <at side>.
      - They examine the corpse at <at far>, and search <at deep> under the carters’ noses.
      - They name the killer at Rusk’s hearing, then defend the squatters.
      showdown:
        begins: Rusk holds his hearing at <at hub>, when the party asks. Sabin takes the minutes, and the carters stand at the back.
        each-round: Each claim without a proof earns a trooper’s lash [harm 1 endure]. Once Sabin is named, he stabs his accuser, and the carters attack whoever holds a proof.
        won: Name Sabin, and get three proofs into Rusk’s hands. The troopers then turn on the killers.
        lost: Rusk hangs whoever was wrongly named, or Nessa if the case falls short. Sabin rides off, and the squatters are evicted.
        after: Whatever the verdict, the land buyer will not wait. Five wreckers [threat 2] are burning the squatters’ beds at <at far>, with Nessa’s brothers underneath. The boys can last four rounds.
      pieces:
        nessa:
          who: Nessa
          at: hub
          look: A young woman with a split lip and a rope round her neck.
          text: She kneels <spot>, reciting her brothers’ birthdays.
          wants: to be believed
          manner: An unsigned note called her to the magistrate, and she found him dead. The widow snatched the note from her.
        rusk:
          who: Rusk and his troopers
          at: hub
          look: Five tired soldiers. The sergeant’s hands are shaking.
          text: They are knocking together a gallows.
          wants: a quick hanging
          manner: Rusk slept on watch, and lies about it. He ignores any accusation without three proofs, and fights any rescue.
          threat: {rank: 2, number: 5, armour: 2}
        widow:
          who: Widow Orrin
          at: side
          look: A dry-eyed woman with old bruises at her wrists.
          text: She is packing <spot>, far too quickly.
          wants: to leave unquestioned
          manner: Has an empty bottle of almond poison in her bag. Under the seal, or promised silence, she admits that Sabin stole the contents, and gives up the note.
        foe:
          who: Clerk Sabin
          at: near
          look: A mild, helpful man in grey.
          text: He sits <spot>, and offers to take notes for the jury.
          wants: every proof destroyed
          manner: Mentions that the widow bought poison. Keeps his gloves on, for a rash. Under the seal he confesses, then calls it witchcraft, and sends for the carters.
          threat: {rank: 2}
          special: His penknife is poisoned [harm 3 endure].
        carters:
          who: the carters
          at: deep
          look: Three big, quiet carters, with no cart.
          text: They are searching the place inch by inch.
          wants: the ruling, and no witnesses
          manner: The land buyer’s killers. They attack anyone who carries a proof, and know only that their orders come in writing.
          threat: {rank: 3, number: 3, armour: 1}
      things:
      - at: far
        proof: yes
        text: The magistrate lies <spot>. His wound never bled, and his inky tongue smells of almonds. Under the seal, he recalls that his pen tasted sweet.
        rumour: They left him where he fell, at <where>, and nobody has had to mop.
      - at: deep
        proof: yes
        text: A writing case is hidden <nook>. It holds an unsigned ruling for the squatters, and a memorandum that Sabin has been bribed.
        rumour: The magistrate took his writing case to <where>, and came back without it.
      - at: side
        proof: yes
        text: The note that summoned Nessa is hidden <nook>. Its writing matches any notes that Sabin takes.
      uses:
      - A lump of beeswax is <nook>, with the bees still attached [harm 1 endure].
      - A squatter’s child hides <spot>, and saw Sabin carrying a mallet. She trades her wax candle for food.
      - A trooper’s mastiff [threat 2] is tied <spot>, guarding a cheese in a wax rind.
      levers:
      - at: door
        text: The troopers’ brandy keg stands <spot>, smelling of poppy. Shown that he was drugged, Rusk is so relieved that he counts it as a proof.
        snag: He arrests anyone who mentions drink before his men. He must be got alone, or put under the seal.
        rumour: The sergeant left something at <where>, and keeps looking back at it.
      secrets:
      - at: near
        text: A law book lies open <nook>. An unsigned ruling stands only if the clerk swears to it, and a felon’s oath is void.
        out: Sabin points out that only his oath can make the ruling law, and a felon’s is void. Forty squatters would be evicted. Does the jury convict him, or free him to swear?
        when: after
        end: If Sabin goes free, the verdict is misadventure, and the squatters keep their homes.
      upheaval: far
      steps:
      - text: Sabin goes to wipe the corpse’s mouth. That proof is now an inky rag in his pocket.
        move: {foe: far}
      - text: The carters come to Sabin for orders, and <upheaval> to keep the jury busy.
        move: {carters: foe}
      - text: The carters go to strangle the widow, and then hunt the jury. Sabin returns to Rusk and urges haste.
        move: {carters: widow, foe: rusk}
      - text: Rusk hangs Nessa. Sabin rides off, having sworn to nothing.
        move: {nessa: gone, foe: gone}
      gate:
        text: Two more troopers [threat 2 armour 2] hold this way, and pass nobody without Rusk’s written order.
        ways: Ask Rusk, forge an order under the seal, or bring them a drink and hear their gossip.
      wandering:
      - A fourth carter [threat 3 armour 1] follows the party, waiting for a straggler.
      - Six squatters [threat 1] with billhooks mean to free Nessa now, through the jury if need be.
      - A boy brings wine, with Sabin’s compliments. If the party holds any proof, it is poisoned [harm 3 endure].
      errands:
      - goal: the land buyer’s agent
        lead: A gentleman’s horse is tethered beside it, and nobody claims it.
        text: The land buyer’s agent waits <spot> with two bravos [threat 2]. His account book shows Sabin’s bribe [worth 3], and counts as a proof. He burns it if he hears the party coming.
      - goal: the old court usher
        lead: The magistrate’s usher ran in here on the night, and has not come out.
        text: The usher hides <spot>, behind a tripwire and a blunderbuss [harm 2 dodge]. He heard the ruling dictated, and his oath would serve in place of Sabin’s. He will not stir while any carter is loose.
      ends:
      - If Sabin is convicted, Nessa lives, and the land buyer learns the jurors’ names. Should Rusk hear who bought the poison, he arrests the widow too.
      - If Nessa is freed by force or trickery, she and the party are outlaws. They keep the seal [worth 3].
    - titles: [The Dog It Was, Twelve Good Beasts, A Witness on Four Legs]
      shape: whodunnit
      avoid: [bathhouse, catacombs, glacier, glasshouse, hollow-tree, library, lighthouse, mint, observatory, playhouse, saltmine, sea-caves]
      opening: Drovers penned their flocks here for the night. One, Col, was found with his throat torn, and his dog Fly will be hanged for it. In truth Reeve Maddox killed him with a wool hook, because Col had noticed stolen sheep in the reeve’s flock. Every witness is an animal.
      hook: A boy runs up to you. They are going to hang his sheepdog for killing Dad, he says, and she never. The reeve has kindly allowed until dusk to find three proofs. The boy presses his father’s whistle on you, and his father’s savings.
      rule: Whoever holds the drover’s whistle in their teeth can talk with animals, and not with people.
      rulings:
      - Animals tell the truth, for food, but know people only by smell.
      - The drovers will not touch the whistle, or take an animal’s word.
      - An angry animal listens, and goes on attacking.
      tick: after a false accusation
      solution:
      - The party hears Fly at <at hub>, and comes to suspect Morgan the drover.
      - They find the body at <at side>, the hook at <at far> and the sheep at <at deep>.
      - They accuse the reeve before the drovers, and settle with the wolves.
      showdown:
        begins: The drovers sit as a jury at <at hub>. Maddox presides, between his mastiffs.
        each-round: Maddox says that M is for Morgan, and points to his sleeve. Morgan punches the accuser [harm 1 dodge]. Once named himself, Maddox looses the mastiffs.
        won: Show three proofs, and say why Maddox wanted Col dead. When they hear of the stolen sheep, the drovers seize him.
        lost: If Morgan is named, he hangs in Fly’s place. Otherwise she does. Maddox keeps the sheep.
        after: The wolves have been blamed for forty sheep, and consider that they are owed them. Three [threat 3] close on the flock at <at deep>. Beat them off, or take the whistle and bargain them down to five sheep.
      pieces:
        fly:
          who: Fly
          at: hub
          look: A black and white dog, with a rope round her neck.
          text: She is tied <spot>. Col’s boy is hugging her.
          wants: to guard the boy
          manner: Was shut out that night. She smelled wool and blood on someone, and heard the crow laugh.
          threat: {rank: 2}
        drovers:
          who: the drovers
          at: hub
          look: Four weathered men, who will not look at the dog.
          text: They are rigging a gallows.
          wants: justice, and to get on
          manner: Fight any rescue, and want three proofs. One, Morgan, quarrelled with Col, and hides a bloody sleeve. He says that he was lambing, which only the ewes can confirm.
          threat: {rank: 2, number: 4}
        reeve:
          who: Reeve Maddox
          at: near
          look: A big, genial man, with a black armband.
          text: He sits <spot>, with two mastiffs.
          wants: the dog dead
          manner: Is sorry about Morgan’s temper. Smells of peppermint, close to. Accused early, he laughs, and later sends his dogs.
          threat: {rank: 3, armour: 1}
          special: His two mastiffs [threat 3] obey from fear.
        ram:
          who: the old ram
          at: deep
          look: A huge ram, at the head of forty nervous ewes.
          text: He stamps <spot>.
          wants: his own hill
          manner: Charges all comers, unless addressed with respect. He saw a peppermint man do it. His ewes vouch for Morgan.
          threat: {rank: 3}
      things:
      - at: side
        text: Col lies <spot>. His wound is one clean rip, with no tooth marks. A rat nearby saw a crow take something shiny.
        rumour: They have laid the drover out at <where>.
        proof: yes
      - at: far
        text: A crow nests on a rickety pole <spot> [harm 2 dodge]. It has a bloody wool hook, marked M and smelling of peppermint.
        rumour: A crow at <where> is very pleased with itself.
        proof: yes
      - at: deep
        text: The sheep carry the reeve’s red mark. Under the fleece is the blue of a widow’s flock, reported eaten by wolves.
        rumour: The reeve’s sheep are penned at <where>, and nobody may go near.
        proof: yes
      uses:
      - A sack of turnips and a bacon rind lie <nook>.
      - A wolf [threat 3] lies <spot>, tired of being blamed for things. It would give evidence, or worse.
      - An adder [threat 1] is coiled <spot> on a lost purse [worth 2]. It only wants somewhere warm.
      levers:
      - at: door
        text: The reeve’s horse stands <spot>. It knows that “Parsley” makes his mastiffs lie down and stay.
        snag: It says nothing until its hobble is unlocked, and the reeve has the key.
        rumour: A horse at <where> has whip marks, and opinions.
      secrets:
      - at: far
        text: A lamb’s bones are buried <nook>, with Fly’s paw prints. She has been killing lambs to feed the boy. That is a hanging matter too.
        out: Maddox tells the party to ask the dog about the lambs. Fly confesses, to whoever has the whistle. The drovers ask what she said. Does the party pass it on, or lie?
        when: after
        end: If the truth is passed on, Fly must be bought off [worth 2] or hanged. If not, she does it again.
        rumour: The dog has been burying something at <where>.
      steps:
      - text: The reeve hunts for his hook at <at far>, and sets a mantrap there [harm 2 dodge].
        move: {reeve: far}
      - text: He goes on to the flock. The ram breaks out to <at side>, and charges whoever he meets.
        move: {reeve: deep, ram: side}
      - text: The reeve goes to demand the hanging, and sets his mastiffs on any objector.
        move: {reeve: hub}
      - text: Fly is hanged. The reeve kindly takes the boy into his service.
        move: {fly: gone}
      gate:
        text: A bull [threat 4] stands in this way, with a thorn in his foot.
        ways: Ask him what is wrong, have Fly move him, or outrun him.
      wandering:
      - The reeve’s shepherd [threat 2] tries to snatch the whistle.
      - A gander [threat 1] claims to have seen everything, and has not.
      - Stampeding sheep fill the path [harm 2 dodge], shouting about nothing.
      errands:
      - goal: the widow’s bellwether
        lead: A sheep bell clanks within.
        text: A wether is stuck in a mire <spot> [harm 2 endure]. He still wears the widow’s bell, with the reeve’s mark painted over it. He is a proof.
      - goal: the reeve’s coat
        lead: Moths are streaming in here.
        text: A bloody coat is stuffed away <spot>, in a bear’s bed [threat 4]. Its pockets are full of peppermints. The bear would trade it for honey, or a good scratch.
      ends:
      - If Maddox is proved guilty, the party gets the savings [worth 2], and the boy lets them keep the whistle [worth 3].
      - If Fly hangs, no dog will ever look at the party again.
    - titles: [Nine Minutes Slow, The Hour in Question, Time of Death]
      shape: whodunnit
      opening: The clockmaker Ilse came here to test a watch that turns back time, and was stabbed at noon. Her apprentice Tam was found with the knife. Her patron, Lord Averil, killed her for the watch. He then wound himself back an hour, and rode to town for an alibi. Ilse’s sister Greta looks guilty.
      hook: A constable is sitting on a boy, and looks unhappy about it. The lad had the knife, she says, but she has just seen the dead woman walk past, twice. Find her three proofs before the hangman comes, and the guild will pay.
      rule: Wind an ordinary watch here, and the room replays what happened in it at noon. Constable Dray lends hers.
      rulings:
      - Each proof’s entry gives its replay. At <at near>, noon shows Greta stealing spoons, which clears her. Elsewhere, Tam fetches lunch.
      - The replayed are silent and solid, and trample anyone in their way [harm 1 dodge].
      - A replay is no proof.
      tick: after a false accusation
      solution:
      - The party hears Tam at <at door>, meets Averil, and suspects Greta at <at hub>.
      - They follow a masked figure from <at deep> to <at side> and <at far>, and break an alibi.
      - They explain the trick, and put an end to noon.
      showdown:
        begins: Dray gathers the suspects at <at door>, and asks who did it, and how. Averil mentions his fifty witnesses.
        each-round: Averil answers each unproved charge with his rapier, as a point of honour. Once his alibi cracks, he fights to get the gold watch.
        won: Show three proofs, and explain how the gold watch made Averil’s alibi. Dray then sits on him.
        lost: Greta hangs if she was named, and otherwise Tam. Averil claims the watch, and is never caught again.
        after: Either way, noon comes loose. The masked figure [threat 5] steps out at <at hub>, and hunts Greta, who has her sister’s face. It fades when a clock jack is led there to strike one.
      pieces:
        law:
          who: Constable Dray
          at: door
          look: A square woman, sitting on a thin boy.
          text: She waits <spot>, with Tam.
          wants: the right neck
          manner: Wants three proofs. Will not leave her prisoner. Tam says that he pulled the knife out to help.
          threat: {rank: 2, armour: 1}
        lord:
          who: Lord Averil
          at: near
          look: A languid man, with one hand in his pocket.
          text: He sips sherry <spot>, in mourning.
          wants: the watch back
          manner: Accused, he cites fifty people who saw him in town at noon. His hidden hand is cut, and a tiny key hangs on his chain.
          threat: {rank: 4}
        sister:
          who: Greta
          at: hub
          look: A sour woman, already labelling things.
          text: She takes stock <spot>.
          wants: the workshop
          manner: Hated Ilse, and inherits. It was her knife, and she will not say where she was. Once cleared, she tells of Averil’s debts.
          threat: {rank: 1}
        jacks:
          who: the clock jacks
          at: deep
          look: Two iron men with hammers, off a church clock.
          text: They stand guard <spot>.
          wants: to strike the hour
          manner: Strike anyone who touches Ilse. They stand still while somebody rings a bell.
          threat: {rank: 3, number: 2, armour: 2}
      things:
      - at: deep
        text: Ilse lies <spot>, gripping a man’s slashed glove. Noon shows a masked figure in Greta’s cloak stab her, and run towards <at side>.
        rumour: The clockmaker still lies at <where>, and nobody dares move her.
        proof: yes
      - at: side
        text: A mask and cloak are stuffed <nook>, smelling of sherry. Noon shows their wearer, from behind, hurrying on to <at far>.
        rumour: Somebody changed his clothes at <where>.
        proof: yes
      - at: far
        text: A gold watch [worth 4] lies <nook>, bloody, and useless without its tiny key. Noon shows a man wind it, vanish, and let it fall.
        rumour: There is a ticking at <where> that goes backwards.
        proof: yes
      uses:
      - A handcart lies wrecked <spot>. At noon it was careering through [harm 3 dodge], and does so at each replay.
      - A handbell lies <nook>, with a spare watch.
      - An empty strongbox lies <spot>. At noon it was full, and open. Coins [worth 2] snatched during a replay stay real.
      levers:
      - at: hub
        text: Ilse’s notebook lies <nook>. It says that the gold watch sends its winder back an hour. That breaks the alibi, and is a proof.
        snag: It is in workshop slang. Tam can read it, if somebody takes his place under Dray.
        rumour: The dead woman wrote everything down, at <where>.
      secrets:
      - at: near
        text: A slip of Ilse’s lies <nook>. If the gold watch is smashed during a replay, that noon really happens again, and can be changed.
        out: Tam says that smashing the gold watch in a replay would save Ilse. Then there would be no crime, and no fee. Does the party smash it, or let Averil hang?
        when: after
        end: If they save her, nobody remembers hiring them, and Averil is free to try again.
        rumour: The clockmaker dropped a warning at <where>.
      steps:
      - text: Averil strolls off to fetch the mask. That proof is now under his coat.
        move: {lord: side}
      - text: The jacks leave the body, and march to <at hub>, striking whoever they meet.
        move: {jacks: hub}
      - text: Averil searches for the gold watch, and runs through anyone who meets him alone.
        move: {lord: far}
      - text: The hangman comes for Tam. Averil goes home, an hour ago.
        move: {lord: gone, law: gone}
      gate:
        text: A great iron door has shut across this way. At noon it stood open.
        ways: Replay noon and run [harm 2 dodge], pick the lock, or get a jack to strike it.
      wandering:
      - A patch of noon drifts by, with a galloping horse in it [harm 2 dodge].
      - Averil’s valet [threat 3] asks to borrow the watch, then insists.
      - A flock of clockwork cuckoos [threat 1] attacks anyone who is late.
      errands:
      - goal: the moneylender
        lead: A trail of torn bills leads in.
        text: A moneylender waits <spot>, with two collectors [threat 2]. She holds Averil’s note, promising her “a marvellous watch by Tuesday”. She sells it, and it is a proof.
      - goal: the other Averil
        lead: The same footprints go in twice.
        text: A spare Averil [threat 3] hides <spot>, left over from the trick, and bloody to the elbow. Brought out alive, he is worth all three proofs.
      ends:
      - If Averil is taken, the guild pays [worth 3], and Tam gets the workshop.
      - If Tam hangs, it replays here every noon.
