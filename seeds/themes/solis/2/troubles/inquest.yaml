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
      opening: A magistrate came here to rule on evicting some squatters, and was found with his skull broken. Nessa, a squatter, will hang for it. In truth his clerk Sabin, bribed by a land buyer, poisoned his ink, struck the corpse and lured her to it.
      hook: Troopers stop you on the road. A magistrate has been murdered, the law needs strangers for a jury, and you are it. A girl called Nessa hangs at dusk unless you bring three proofs against somebody else. Sergeant Rusk hands you the dead man’s seal, and explains it.
      rule: Press the magistrate’s seal into wax on someone’s hand, and they must answer one question truly, even if dead.
      rulings:
      - It takes a whole piece of wax, and the party starts with none. The unwilling must be held.
      - An answer is not a proof. Rusk accepts only things that he can see.
      tick: after a false accusation
      solution:
      - The party questions Nessa at <at hub>, the widow and a helpful clerk, and scrapes together wax.
      - They examine the corpse at <at far>, and search for papers ahead of the carters.
      - They give their verdict at the gallows, and must live to finish it.
      showdown:
        begins: When the party names Sabin before Rusk, any surviving carters push in close. Sabin takes out his penknife.
        each-round: One proof can be shown. A carter throttles the speaker, and another grabs an exhibit. Sabin stabs whoever is nearest, and backs away.
        won: At the third proof the troopers join in, and the carters run. Sabin must be caught within two more rounds.
        lost: Sabin gets away with one proof, to destroy it at <at deep>. Rusk stands Nessa on the barrel, and allows one more turn.
      pieces:
        nessa:
          who: Nessa
          at: hub
          look: A young woman with a split lip and a rope round her neck.
          text: She kneels <spot>, reciting her brothers’ birthdays.
          wants: to be believed
          manner: An unsigned note called her to the magistrate, and she found him dead. The widow snatched the note from her.
        rusk:
          who: Rusk’s troopers
          at: hub
          look: Five tired soldiers. The sergeant’s hands are shaking.
          text: They are knocking together a gallows.
          wants: a quick hanging
          manner: Rusk was drunk on watch, and lies about it. Shown three proofs, he frees Nessa and arrests Sabin. He fights any rescue.
          threat: {rank: 2, number: 5, armour: 2}
          special: They arrest before they kill.
        widow:
          who: Widow Orrin
          at: side
          look: A dry-eyed woman with old bruises at her wrists.
          text: She is packing <spot>, far too quickly.
          wants: to leave unquestioned
          manner: Denies everything. If sealed or promised silence, she admits that she bought almond poison, that Sabin stole it, and where she hid the note.
        foe:
          who: Clerk Sabin
          at: near
          look: A mild, helpful man in grey gloves.
          text: He sits <spot>, and offers to take notes for the jury.
          wants: every proof destroyed
          manner: Blames the widow. If sealed he confesses, then says it was witchcraft. His gloves are a proof, having blood in the seams. Once accused, he stabs and runs.
          threat: {rank: 2}
          special: His penknife is poisoned [harm 3 endure].
        carters:
          who: the carters
          at: deep
          look: Three big, quiet carters, with no cart.
          text: They are searching the place inch by inch.
          wants: the ruling, and no witnesses
          manner: The land buyer’s killers. They attack anyone who finds the ruling, or carries any proof. They take Sabin’s orders.
          threat: {rank: 3, number: 3, armour: 1}
          special: A strangled victim cannot cry out.
      things:
      - at: far
        proof: yes
        text: The magistrate lies <spot>. His wound never bled, and his inky tongue smells of almonds. If sealed, he recalls only that it tasted sweet.
        rumour: They left him where he fell, at <where>, and nobody has had to mop.
      - at: deep
        proof: yes
        text: A writing case is hidden <nook>. It holds an unsigned ruling for the squatters, and a memorandum that Sabin has been bribed.
        rumour: The magistrate took his writing case to <where>, and came back without it.
      - at: side
        proof: yes
        text: The note that summoned Nessa is hidden <nook>, in Sabin’s handwriting. The widow meant to blackmail him with it.
      uses:
      - A lump of beeswax is <nook>, with the bees still attached [harm 1 endure].
      - A squatter’s child hides <spot>, and saw Sabin carrying a mallet. She trades her wax candle for food.
      - A trooper’s mastiff [threat 2] is tied <spot>, guarding a cheese in a wax rind.
      levers:
      - at: door
        text: The troopers’ brandy keg stands <spot>. Dosed with poppy syrup, it would put them all to sleep.
        snag: The widow has syrup, and wants an escort out in return. Rusk has sworn off drink, and must be tempted or tricked.
        rumour: The sergeant left something at <where>, and keeps looking back at it.
      secrets:
      - at: near
        text: A law book lies open <nook>. An unsigned ruling stands only if the clerk swears to it, and a felon’s oath is void.
        out: When accused, Sabin points out that only his oath can make the ruling law. Convict him, and forty squatters lose their homes. Nessa hears this too.
        end: If Sabin goes free in return for his oath, the squatters keep their homes. Somebody else must hang, or run.
      upheaval: far
      steps:
      - text: Sabin goes to wash the corpse’s mouth. Unless he is interrupted, that proof is gone by the next step.
        move: {foe: far}
      - text: The carters come to Sabin for orders, and <upheaval> to keep the jury busy.
        move: {carters: far}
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
      opening: A drover, Col, was found here with his throat torn, and his dog Fly will be hanged for it. In truth the reeve killed him with a wool hook, because Col had noticed stolen sheep in the reeve’s flock. Every witness is an animal.
      hook: A boy is holding on to a sheepdog, and four men are pulling the other end. She never killed Dad, he says. The reeve allows you until dusk to find three proofs, and smiles. The boy presses his father’s whistle on you, and his father’s savings.
      rule: Whoever holds the drover’s whistle in their teeth understands animals, and is understood. Meanwhile they cannot speak to people.
      rulings:
      - Animals tell the truth, but know people only by smell, and want paying in food.
      - What an animal says is no proof. It can show where one is.
      tick: after a false accusation
      solution:
      - Fly says that the killer smelled of peppermint. The party questions other animals, and sniffs the suspects.
      - They find the body at <at side>, the hook at <at far> and the sheep at <at deep>.
      - They accuse the reeve before the drovers, and survive his mastiffs.
      showdown:
        begins: The drovers put the rope over the beam, and the party speaks up. Maddox slips his mastiffs, and picks up an axe.
        each-round: The mastiffs attack whoever holds a proof, and Maddox goes for the whistle. The drovers look at one proof.
        won: At the third proof the drovers turn on him. The mastiffs do so sooner, if someone spends two rounds talking to them.
        lost: Fly is hoisted. She has three rounds, and cutting her down means fighting the drovers.
      pieces:
        fly:
          who: Fly
          at: hub
          look: A black and white dog, with a rope round her neck.
          text: She is tied <spot>, beside a crying boy.
          wants: to guard the boy
          manner: Was shut out that night. She smelled peppermint, and heard the crow laugh. Loose, she can herd anything.
          threat: {rank: 2}
        drovers:
          who: the drovers
          at: hub
          look: Four weathered men, who will not look at the dog.
          text: They are rigging a beam.
          wants: justice, and to get on
          manner: Smell of beer. They fight any rescue, but hang the real killer on three proofs. They know that Col had been counting sheep.
          threat: {rank: 2, number: 4}
        reeve:
          who: Reeve Maddox
          at: near
          look: A big, genial man, sucking a sweet.
          text: He sits <spot>, between two mastiffs.
          wants: the dog dead
          manner: Offers everyone a peppermint, which muddles the scent. He follows the party’s progress, and sets the mastiffs on anyone with two proofs.
          threat: {rank: 3, armour: 1}
          special: His mastiffs [threat 3] hate him, and could be talked round.
        ram:
          who: the old ram
          at: deep
          look: A huge ram, at the head of forty nervous ewes.
          text: He stamps <spot>.
          wants: his own hill
          manner: Charges all comers, unless addressed with respect. He saw the killing. He lets his fleece be parted for a turnip.
          threat: {rank: 3}
      things:
      - at: side
        text: Col lies <spot>. His wound is one clean rip, with no tooth marks. A rat nearby saw a crow take something shiny.
        rumour: They have laid the drover out at <where>.
        proof: yes
      - at: far
        text: A bloody wool hook, marked M, lies in a crow’s nest, high up <spot> [harm 2 dodge]. The crow would swap it.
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
        text: The reeve’s horse stands <spot>. It would gladly carry Fly and the boy away, or throw its master.
        snag: It is hobbled with a locked chain, and the reeve has the key. Runaways are hunted with mastiffs.
        rumour: A horse at <where> has whip marks, and opinions.
      secrets:
      - at: far
        text: A lamb’s bones are buried <nook>, with Fly’s paw prints. She has been killing lambs to feed the boy. That is a hanging matter too.
        out: When accused, the reeve tells them to ask the dog about the lambs. Fly confesses, to whoever has the whistle. The drovers ask what she said.
        end: If the truth is passed on, Fly must be bought off [worth 2] or hanged. If not, she does it again.
        rumour: The dog has been burying something at <where>.
      steps:
      - text: The reeve goes to look for his hook, and sets a mantrap behind him [harm 2 dodge].
        move: {reeve: far}
      - text: He goes on to the flock, to drive it away. The ram breaks out, and charges whoever he meets.
        move: {reeve: deep, ram: side}
      - text: The reeve looses his mastiffs on the party, and calls for the hanging.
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
      opening: The clockmaker Ilse was stabbed here at noon, and her broken watch has left noon lying about in patches. Her apprentice Tam was found with the knife. Her patron, Lord Averil, did it, for a watch that would undo his debts. He has an alibi, because he used it.
      hook: A constable is sitting on a boy, and looks unhappy about it. The lad had the knife, she says, but she has just seen the dead woman walk past, twice. Find her three proofs before the hangman comes, and the guild will pay.
      rule: Wherever a watch is wound here, the place replays what happened there at noon, in silence, for a minute. The party has the constable’s watch.
      rulings:
      - Each proof’s entry says what is seen. Elsewhere, noon shows Tam fetching lunch.
      - The replayed are solid, and cannot be turned aside. Replays are not proofs.
      tick: after every third replay, or a false accusation
      solution:
      - The party winds the watch in each place, and follows a masked figure backwards.
      - They find the mask at <at side>, the glove at <at deep> and the stolen watch at <at far>.
      - They accuse Averil, and stop him from winding himself away.
      showdown:
        begins: Accused, Averil draws his sword and runs for the gold watch, or for whoever has it.
        each-round: He lunges twice at anyone in his way, and crosses one path. Winding a watch puts his own noon self in his road, and costs him the round.
        won: Bring him down, or hold him for two rounds while Dray arrives. She acts only if she has seen three proofs.
        lost: He winds the gold watch, and the last hour never happened. Only the party remembers, and he has moved one proof.
      pieces:
        law:
          who: Constable Dray
          at: door
          look: A square woman, sitting on a thin boy.
          text: She waits <spot>, with Tam.
          wants: the right neck
          manner: Hears proofs fairly, and fights beside the party once she has three. Tam says that he pulled the knife out to help.
          threat: {rank: 2, armour: 1}
        lord:
          who: Lord Averil
          at: near
          look: A languid man, with a cut on his right hand.
          text: He offers sherry <spot>.
          wants: the watch back
          manner: Was seen in town at noon by fifty people. He says that Ilse’s sister hated her. Accused, he runs for the stolen watch.
          threat: {rank: 3}
          special: He fences as if he had seen it all before.
        sister:
          who: Greta
          at: hub
          look: A sour woman, already labelling things.
          text: She takes stock <spot>.
          wants: the workshop
          manner: Did hate Ilse, and says so. At noon she was stealing spoons, as a replay shows. She knows that Averil owed Ilse a fortune.
          threat: {rank: 1}
        jacks:
          who: the clock jacks
          at: deep
          look: Two iron men with hammers, off a church clock.
          text: They stand over the body <spot>.
          wants: to strike the hour
          manner: Strike anyone who touches Ilse, twelve times. They stop dead while any bell is ringing.
          threat: {rank: 3, number: 2, armour: 2}
      things:
      - at: deep
        text: Ilse lies <spot>, gripping a slashed glove with Averil’s crest. Noon shows a masked man stab her, and run towards <at side>.
        rumour: The clockmaker still lies at <where>, and nobody dares move her.
        proof: yes
      - at: side
        text: A mask is stuffed <nook>, smelling of sherry, with one long fair hair. Noon shows its wearer hurrying on to <at far>.
        rumour: Somebody changed his clothes at <where>.
        proof: yes
      - at: far
        text: A gold watch [worth 4] is hidden <nook>, with a bloody thumbprint. Noon shows Averil unmasked, winding it, and vanishing.
        rumour: There is a ticking at <where> that goes backwards.
        proof: yes
      uses:
      - A cart stands wrecked <spot>. At noon it was careering through [harm 3 dodge], and does so at each replay.
      - A handbell lies <nook>, with a spare watch.
      - An empty strongbox lies <spot>. At noon it was full, and open. Coins [worth 2] snatched during a replay stay real.
      levers:
      - at: hub
        text: Ilse’s notebook lies <nook>. It says that the gold watch sends its winder back one hour, once a day. That breaks the alibi, and is worth a proof.
        snag: It is in workshop slang. Only Tam can read it, and Dray will not let him up without a surety.
        rumour: The dead woman wrote everything down, at <where>.
      secrets:
      - at: near
        text: A slip of Ilse’s lies <nook>. If the gold watch is smashed during a replay, that noon really happens again, and can be changed.
        out: With Averil caught, Tam says that smashing the gold watch at the body would give them one real minute to save Ilse. Then there would be no crime to charge.
        end: If they save her, nobody remembers hiring them, the watch is gone, and Averil is free to try again.
        rumour: The clockmaker dropped a warning at <where>.
      steps:
      - text: Averil strolls off to burn the mask, and runs through anyone who follows him alone.
        move: {lord: side}
      - text: The jacks leave the body, and march about striking whoever they meet.
        move: {jacks: hub}
      - text: Averil goes for the gold watch. With it he appears twice over, and both attack the party.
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
