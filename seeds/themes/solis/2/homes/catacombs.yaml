frames:
  catacombs:
    homes:
    - trouble: assize
      titles: [Two Hundred and Six Defendants, The Strangler’s Hand, Guilt by Articulation]
      shape: whodunnit
      opening: These catacombs stack bones by shape. The ghost Nunzia is prosecuting her alleged strangler. His right hand answered the summons, attached to pieces of many bystanders. At dawn that whole skeleton, the Accused, burns with all their souls. The hand is innocent. Judge Corvo, who is trying the case, strangled her.
      hook: One of you dreams of a late grandmother, and wakes to find her at the bedside. Her collarbone has been arrested. It is part of a skeleton that burns for murder at dawn, and she will burn with it. The defence may call living counsel. She has put your names down.
      rule: Hold a dead person’s bone, and your matching part repeats its most memorable moment, until somebody takes it away.
      rulings:
      - Ghosts and skeletons are solid, and affected too. Wrapped bones do nothing.
      - An enemy catches a thrown bone [harm 0 resist], but falls for that once.
      - Ordinary bones lie everywhere. Hands knead dough, legs dance, jaws sing, and ribs laugh.
      - The court accepts what a bone does as evidence.
      tick: whenever the party accuses someone without proof
      solution:
      - The party questions the Accused, at <at near>, tries its hand, and is searched by the ushers at <at hub>.
      - They search <at side> and <at far> for proofs, and smuggle them past the ushers.
      - They accuse the judge in his own court, at <at deep>, then chase the hangman for a collarbone.
      showdown:
        begins: When the party opens its defence, at <at deep>, Corvo rings for the ushers. He asks kindly whom counsel would like to burn instead.
        each-round: Counsel shows one proof, and suffers what the bone does. For each claim without proof, Nunzia chokes the speaker, and an usher clubs them [harm 2 dodge].
        won: Name Corvo, and give three proofs. He lashes out once with his gavel [harm 3 dodge], and then Nunzia has him by the throat.
        lost: After three unproved claims, Corvo rules. Whoever was wrongly named burns at once, or else the goatherd’s hand does. The rest of the Accused follows at dawn.
        after: The Accused collapses with relief. A skeleton hangman [threat 3], cheated of his fee, grabs the grandmother’s collarbone, and lights a pyre at <at hub> [harm 2 dodge]. It catches in three rounds. He would drop the collarbone to catch another bone.
      pieces:
        accused:
          who: the Accused
          at: near
          look: A patchwork skeleton, with legs of different lengths, in chains.
          text: It sits <spot>, out on bail, arguing with itself in several voices.
          wants: separate trials
          manner: Explains how bones testify, and lends its own. Its right hand is a goatherd’s, hanged for the murder. It knows where Nunzia’s neck and Corvo’s bones lie.
          threat: {rank: 0}
        nunzia:
          who: Prosecutor Nunzia
          at: deep
          look: A grey young woman in a high collar, who speaks in a whisper.
          text: She rehearses her closing speech <spot>.
          wants: her killer burned
          manner: Was seized from behind, and saw nothing. She reveres Corvo, her old teacher, and attacks his accusers.
          threat: {rank: 3}
          special: Whoever meets her eye chokes [harm 1 resist].
        corvo:
          who: Judge Corvo
          at: deep
          look: A kindly old ghost, with his left hand tucked into his robe.
          text: He presides <spot>, sucking a lozenge.
          wants: the case closed
          manner: Killed Nunzia for borrowing his accounts, which show bribes. She never read them. Accused out of court, he smiles, and sends the ushers.
          threat: {rank: 4}
          special: His gavel roots one person to the spot [harm 0 resist].
        ushers:
          who: the ushers
          at: hub
          look: Four skeletons in black gowns, with iron staves.
          text: They are stacking firewood <spot>.
          wants: order in court
          manner: Search everyone bound for the court, confiscate loose bones, and fight if refused. They take bones in their bare hands, and suffer the effects.
          threat: {rank: 2, number: 4}
      things:
      - at: near
        text: The Accused’s right hand unhooks. Whoever holds it gently milks an invisible goat. It has never strangled anyone.
        proof: yes
      - at: side
        text: Nunzia’s neck bone lies <nook>, labelled. Its holder chokes [harm 1 endure], and is bruised by a left hand with a square ring.
        proof: yes
      - at: far
        text: A left hand with a square ring lies <nook>, tagged CORVO. Its holder strangles the nearest person [harm 2 dodge].
        proof: yes
      uses:
      - A prizefighter’s knuckle lies <nook>. Its holder punches like a champion [threat 3], at whoever is nearest.
      - A deserter’s shin lies <nook>, tagged with his offence. Its holder runs away for a turn.
      - A burglar’s finger lies <nook>, beside a locked reliquary [worth 2]. Its holder opens any lock, then picks a friend’s pocket.
      levers:
      - at: far
        text: Corvo’s jawbone lies <nook>. Its holder says, in his voice, “You should not have borrowed my accounts, Nunzia.” Quoting this in court is a proof.
        snag: A skeleton mastiff [threat 3] guards the jawbone. Its holder cannot stop repeating the words, which brings the ushers.
        rumour: The judge has had a dog put on his own remains, at <where>.
      - at: side
        text: A carter’s list lies <nook>. The Accused has the skull of Rosalba, Nunzia’s mother. Called by name, she testifies that Corvo followed Nunzia, which is a proof.
        snag: Rosalba will not contradict her daughter until shown another proof.
        rumour: The carter who moved the graveyards left his lists at <where>.
      secrets:
      - at: hub
        text: Forty sealed urns stand <spot>, muttering. They hold real murderers, sentenced by Corvo. If he is convicted, all his sentences are void.
        out: Wheezing, Corvo points out that convicting him frees forty murderers’ ghosts. He would settle for burning the goatherd’s hand, and the goatherd, trembling, agrees. Convict him, or take the offer?
        when: after
        end: If Corvo burns, forty murderers haunt the city until retried. If his offer is taken, one innocent soul is gone, and Corvo sits again on Monday.
        rumour: The urns at <where> are taking a great interest in this trial.
      steps:
      - text: Corvo grows uneasy, and sends the ushers to guard his own bones. They attack anyone found there.
        move: {ushers: far}
      - text: Corvo declares the defence in contempt. Two skeleton bailiffs [threat 3] find the party, and try to remove a finger each.
      - text: Bail is revoked. The ushers drag the Accused into court, and Nunzia begins her closing speech.
        move: {accused: deep, ushers: deep}
      - text: The Accused burns. Everyone with a bone in it is gone for good, including the grandmother.
        move: {accused: gone}
      gate:
        text: A tipstaff [threat 3] bars the way. Only witnesses may pass, and witnesses are dead.
        ways: Claim to be carrying a witness, hand him a bone that runs or dances, or show a summons.
      wandering:
      - An usher [threat 2] measures everybody’s forearms, and arrests one as an accomplice.
      - A mob of ghosts [threat 1] pelts the defence with kneecaps. Anyone who catches one kneels.
      - A headsman’s two arms [threat 3] swing along the roof with an axe, touting for work.
      errands:
      - goal: the judge’s account book
        lead: A court seal has been put on the way in, very recently.
        text: The book lies <nook>, under a slab rigged to drop [harm 2 dodge]. It lists Corvo’s bribes. Nunzia’s own bookmark is in it, dated the day that she died. It counts as a proof.
      - goal: the only eyewitness
        lead: Somebody beyond is calling “I saw it!” in a muffled voice.
        text: A lamplighter’s skull has been buried <spot>, among rats [threat 2]. Whoever holds it sees the murder through his eyes, and Corvo’s face. That is one proof.
      ends:
      - If the Accused is saved, its owners take a collection of buried dowries [worth 3]. The grandmother says that you look thin.
      - If it burns, two hundred families find that they cannot remember somebody.
    - trouble: doubles
      titles: [Pasquale Was Here, No Writing on the Skulls, Room to Let]
      shape: two-factions
      centrepiece: Adoption Gallery
      opening: The skulls here ache for names. Six sightseers wrote theirs on some, and changed places with the dead. Those dead, the Lodgers, have varnished the writing, and mean to walk out at dawn, when the swap becomes permanent. The Brothers, who keep the catacombs, mean to kill them first. Either way, six people stay skulls.
      hook: A skull bounces up the catacomb steps, and bites your hem. “I am Assunta, a dentist,” it says. “There are six of us like this. Somebody is down there wearing my body, and some monks are going to hit it with a spade. I have money, in my other trousers.”
      rule: Write a living person’s name on a skull, and they change places with its owner, until the writing is removed.
      rulings:
      - Skulls and chalk lie everywhere. Writing takes a round, in sight of the victim. Chalk wipes off.
      - Skulls can talk and roll. Given a body, an ordinary skull’s owner just sits and enjoys breathing.
      - False names do nothing, and the Lodgers have forgotten theirs.
      tick: whenever one of the party is put in a skull
      solution:
      - Carrying Assunta, from <at door>, the party hears both sides. The Brothers, at <at near>, want blood. The Lodgers, at <at hub>, want breakfast.
      - They restore Assunta at <at side>, and learn the Lodgers’ true names at <at far>.
      - They hold a parley at <at deep>, then find that Assunta is not herself.
      showdown:
        begins: Invited to parley, both sides come to <at deep>. The Lodgers would give up the bodies, if they were remembered. The Brothers want the dead back below.
        each-round: Each side answers one proposal. At every insult or empty promise, a Brother swings his spade [harm 2 dodge], or a Lodger chalks the speaker into a skull.
        won: Get both sides to shake hands. The Lodgers need their true names on headstones, or regular visitors. The Brothers need to see a swap undone.
        lost: At the third insult or empty promise, two Lodgers are killed, leaving two sightseers as skulls for ever. The rest bolt for <at door>, with the Brothers behind.
        after: Assunta cannot name a single tooth. Her name has been chalked on a skull at <at hub>. Its owner, a cutthroat [threat 3], is walking her body to <at door>. Hold him, undented, until somebody wipes that skull.
      pieces:
        lodgers:
          who: the Lodgers
          at: hub
          look: Six people in holiday clothes, stroking their own faces.
          text: They sit <spot>, sharing an orange with tears of joy.
          wants: to be somebody
          manner: Warmly ask everyone’s name, and chalk it on a skull if threatened. Each tells one memory, of bees, a flood, twins, a mule, a waltz or a red door.
          threat: {rank: 2, number: 6}
          special: Killing one leaves a sightseer a skull for good.
        brothers:
          who: the Brothers
          at: near
          look: Four white hoods, and four sharpened spades.
          text: They pray <spot>, and never give their names.
          wants: the dead kept down
          manner: Believe that the swap cannot be undone. They let allies pass, and fight anyone who shields a Lodger, but will honour one truce.
          threat: {rank: 3, number: 4}
        sightseers:
          who: the sightseers
          at: deep
          look: Five shiny skulls, each signed, all complaining.
          text: They are heaped <spot>, under a watchful bone spider [threat 3].
          wants: their bodies back
          manner: Beg to be cleaned, but their varnish resists water and scraping. The spider attacks whoever lifts them.
          threat: {rank: 0, number: 5}
        assunta:
          who: Assunta
          at: door
          look: A varnished skull, signed ASSUNTA WAS HERE.
          wants: her body back, undented
          manner: Asks to be carried. She explains the swap, warns the party not to use names aloud, and knows of turpentine and a register.
          threat: {rank: 0}
      uses:
      - A ghoul [threat 4] sleeps <spot>, on a jewelled shroud [worth 3]. Its collar gives its name, Fabrizio.
      - A duty list hangs <spot>. It gives the tallest Brother’s name, Calogero.
      - A huge skull lies <spot>, labelled CHAMPION WRESTLER. Given an enemy’s body, he [threat 3] fights one battle for the party.
      levers:
      - at: side
        text: A vat of turpentine stands <spot>, and strips varnish. Dipped in it, Assunta gets her body back, which shows the Brothers that swaps can be undone.
        snag: The fumes catch from any open flame [harm 2 dodge]. She wakes among the Lodgers, and must be fetched.
        rumour: There is a strong smell of paint stripper at <where>.
      - at: far
        text: The burial register is chained <spot>, and holds the Lodgers’ true names. Anyone who greets them by name has their trust.
        snag: Each entry is found by that Lodger’s memory. Nameless skulls mob the reader, begging to be looked up [harm 2 dodge].
        rumour: One list of the dead survived the move, and is kept at <where>.
      secrets:
      - at: side
        text: A living woman, Agata, hides <spot>. Her husband Pasquale, one of the skulls, broke her arm last winter. His Lodger is gentle, and she wants him kept.
        out: Before the last skull is cleaned, Agata stops the party. The skull is her husband Pasquale. He beats her, and his Lodger is kind. Restore him, or cheat the Brothers?
        when: after
        end: If Pasquale stays a skull, Agata is happy, and the Brothers hunt her new husband. If he is restored, she needs somewhere to run tonight.
        rumour: Seven went down on the tour. One wrote nothing, and slipped away to <where>.
      steps:
      - text: The Lodgers hear the spades being sharpened, and fall back to guard the skulls.
        move: {lodgers: deep}
      - text: The Brothers advance, and challenge the party to prove that they are not Lodgers. They attack anyone who will not give a name.
        move: {brothers: hub}
      - text: The Lodgers slip round to the entrance, to wait for dawn. The Brothers follow, and the fighting starts.
        move: {lodgers: door, brothers: door}
      - text: Dawn comes. The surviving Lodgers walk out into other people’s lives, and the sightseers are stacked with the rest.
        move: {sightseers: gone}
      gate:
        text: A wall of skulls blocks the way, chanting “Who goes there?” They bite [harm 2 dodge].
        ways: Give a false name, promise to adopt one, or hang a cloth over them, like parrots.
      wandering:
      - A skeleton [threat 2] with a visitors’ book and a skull under its arm insists that everybody sign.
      - Dozens of skulls roll after the party, begging to be written on, and trip the hindmost [harm 1 dodge].
      - A dead duellist [threat 3], in a tomb robber’s body, wants to try out the wrists.
      errands:
      - goal: the tour guide
        lead: A furled umbrella points the way in.
        text: The guide is cornered <spot> by grave rats [threat 2]. She has hidden from the blame all night. She knows every Brother by name and voice, and they will take her word.
      - goal: the sexton’s sponge
        lead: The skulls beside the way in are remarkably clean.
        text: The sponge floats <spot>, in a trough of lye [harm 2 endure]. It wipes any writing from a skull, even through varnish, and gives off no fumes.
      ends:
      - If the sightseers are restored, Assunta pays from her other trousers [worth 3]. Each of them adopts a skull, and visits on Mondays.
      - If the Lodgers walk out, they come back on Sunday with friends, and a box of chalk.
