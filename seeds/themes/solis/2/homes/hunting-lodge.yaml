frames:
  hunting-lodge:
    homes:
    - trouble: wild-hunt
      titles: [The Finest Head Ever Taken, Sixteen Points, A Trophy Too Far]
      shape: heist
      centrepiece: Trophy Hall
      opening: Margravine Isaure had shot one of everything, so she sat up for the Wild Hunt and bagged its king. His head is on a plaque, complaining. His riders circle the lodge, closer each time, and will kill everyone in it. Only the King can call them off, and only with his head on his body.
      hook: Riders with no faces have herded you through the forest all night, to this door. A taxidermist lets you in. His mistress has shot their king, he says, and nobody leaves until the head is stolen back. He hands you a jar of living eyes, and hides in a cupboard.
      rule: Press two living eyes into anything made from a beast, and it wakes, and attacks the first person it sees.
      rulings:
      - The jar never empties. Clothes and food make small beasts [threat 1]. Rugs and furniture make large ones [threat 3].
      - Covering its eyes stops it. Uncovered, it chooses afresh.
      - Waking an enemy’s coat needs an attack roll. The King cannot be woken.
      tick: after any gunshot
      solution:
      - The party passes the body, at <at door>, is received by Isaure, at <at hub>, and whispers with the head at <at deep>.
      - They find a cover story at <at side>, and Isaure’s guilty secret at <at far>.
      - They talk her out of the head, then find the Hunt a quarry.
      showdown:
        begins: When the party asks for the head, on any pretext, Isaure takes them to <at deep>. She lays her rifle across her knees.
        each-round: She asks in turn who they are, why the head must move, and why tonight. She shoots at a bad answer [harm 3 dodge]. The King exposes lies, unless flattered beforehand.
        won: Give three answers that suit her vanity, such as judges, better light for measuring, and a printer’s deadline. She unlocks the head, which rejoins its body at a touch.
        lost: After two bad answers, she shoots Lenz for talking, and throws the key to the Hunt. She gives the party a sporting start.
        after: The Hunt needs a quarry, and will take one of the party unless given another. A stuffed aurochs [threat 3] stands at <at deep>. Give it eyes, let it see somebody, and lead its charge out through <at door>.
      pieces:
        king:
          who: the Antlered King
          at: deep
          look: A crowned head with sixteen points, glaring from a plaque.
          text: He hangs <spot>, held by a silver lock.
          wants: his body
          manner: Says who has the key and where his body is. He gives orders loudly, and despises lying. The lock cannot be forced.
        isaure:
          who: Margravine Isaure
          at: hub
          look: A lean woman in green, considering how you would look stuffed.
          text: She loads her rifle <spot>, with a silver key round her neck.
          wants: to keep her trophy and her reputation
          manner: Treats strangers as guests, and thieves as game. Warned of the Hunt, she hopes for a pair. She is vain, and longs to be in the Record Book.
          threat: {rank: 4}
          special: In a fight, she fires every other round [harm 3 dodge].
        keepers:
          who: the keepers
          at: door
          look: Four big men in leather coats, sitting on a headless body.
          text: They hold it down <spot>. Its fingers drum.
          wants: to live until morning
          manner: Let guests by, and fight anyone who touches the body without Isaure’s leave. They fear her more than the Hunt.
          threat: {rank: 2, number: 4, armour: 1}
        lenz:
          who: Lenz
          at: near
          look: A gun loader, drunk, with a hare inside his jacket.
          text: He sits <spot>, writing his notice.
          wants: the hare kept safe
          manner: Saw Isaure shoot the King as he knelt to free this hare. He tells anyone kind to it where he hid his account.
      uses:
      - A tiger rug lies rolled <spot>. Given eyes and unrolled towards an enemy, it is a tiger [threat 3].
      - A feather bed stands <spot>. Given eyes, it is a deafening flock of geese [threat 3].
      - An ivory casket [worth 3] sits <spot>, bolted down. Given eyes, it tears itself loose and charges like an elephant [harm 2 dodge].
      levers:
      - at: far
        text: Lenz’s signed account lies <nook>. Shooting a kneeling quarry would ruin Isaure’s name. One hint of it, and she lets a bad answer pass.
        snag: Lenz’s mastiff [threat 2] guards it. Isaure will guess who told, and hunt Lenz.
        rumour: The loader wrote something down, and hid it at <where>.
      - at: side
        text: Isaure’s post lies <nook>. The Record Book is sending judges, whom she has never met, to measure the head. Posing as them answers her first question.
        snag: Three stuffed wolves [threat 3] stand over it, under a slipping sheet. They already have eyes.
        rumour: The margravine keeps rereading a letter at <where>.
      secrets:
      - at: hub
        text: Isaure keeps a child’s riding boot <nook>. The Hunt took her son, and the King’s head is her only hostage.
        out: The King stands, whole. Isaure throws down her rifle, and begs for her son, whom the Hunt took. The King demands a rider in exchange. Send Isaure, or leave the boy?
        when: after
        end: If Isaure rides, her son comes home, and she has never been happier. If not, she starts casting silver bullets.
        rumour: The margravine goes alone to <where> on one night every winter.
      steps:
      - text: Every mounted head lifts its muzzle and bays. Isaure goes to check on her trophy.
        move: {isaure: king}
      - text: Hooves cross the roof. Spears come through it, one at each of the party [harm 2 dodge]. Lenz bolts for the way out.
        move: {lenz: door}
      - text: The keepers drag the body farther in, and start building a fire to burn it.
        move: {keepers: near}
      - text: The Hunt rides through, taking a trophy from every neck.
        move: {isaure: gone, keepers: gone, lenz: gone}
      gate:
        text: One of the Hunt’s hounds [threat 4] has got its front half through the wall here, and snaps.
        ways: Wake something for it to chase, drop a rug over its head, or let the King order it out.
      wandering:
      - A horsehair sofa [threat 3] has been given eyes, and bolted.
      - A rider of the Hunt [threat 3] has come down the chimney, and is measuring necks.
      - A footman [threat 1], carrying polish for the new trophy, shouts for Isaure unless stopped.
      errands:
      - goal: the King’s horn
        lead: Black blood leads in, with small fir trees sprouting from it.
        text: The King’s horn hangs <spot>, guarded by his wounded horse [threat 3]. If his head is held up to blow it, the Hunt draws off, and the clock goes back one step.
      - goal: the spare key
        lead: A locksmith’s bag lies at the way in, bitten.
        text: A stuffed crocodile [threat 3] lies <spot>, with living eyes, and the spare key on its tongue. It goes limp if blindfolded. The key opens the King’s lock, and impresses the keepers.
      ends:
      - If the King is made whole, he calls off the Hunt and snaps off one golden tine [worth 3]. No hound will ever follow the party.
      - If the Hunt rides through, the heads are mounted in a hall under a hill, with very small plaques.
    - trouble: werewolf
      titles: [The Lodge Restocks, Fair Game, A Coat for Every Guest]
      shape: hunter
      centrepiece: Stuffing Room
      opening: Game has grown scarce, but this lodge must have its hunt. It has laid out furs for the guests, and turned a wedding party into deer. Colonel Ottokar, the bride’s father, came late, and is stalking them through the rooms. The hunt ends when he is made to recognise his daughter.
      hook: You are late for a wedding at the lodge, and it is snowing. Nobody answers the door. Inside, a fur coat has been laid out for each of you, in just your size. A doe in a pearl necklace clatters past, and somewhere a gun is cocked.
      rule: Whoever puts on a pelt here becomes that beast, speechless, until a human hand pulls it off.
      rulings:
      - The party’s coats are a fox that tracks anyone, a hare that outruns anything, a slippery otter and a fighting badger [threat 2].
      - Throwing a pelt over an enemy needs an attack roll. None works on Ottokar or the Stuffer.
      - The guests’ and servants’ pelts are stuck fast.
      tick: whenever a beast is killed
      solution:
      - The party meets Marthe, the doe, at <at near>, and flees with her from gun and hounds, on two legs or four.
      - They learn her waltz at <at side>, and sneak to <at deep> in fur, to alter the game book.
      - They trap Ottokar, with a beast for bait, then peel him out of the shed pelts.
      showdown:
        begins: The players pick a room, and hide Marthe there. Somebody waits in a pelt, as bait. The hounds burst in, with Ottokar behind.
        each-round: Ottokar fires at a beast [harm 3 dodge], or reloads. The hounds drag down anyone who gets near their master.
        won: Get his gun away, and hold him still, alive. Made to look Marthe in the eye, he knows her.
        lost: He shoots Marthe, and the lodge has its head. With nobody left for him to recognise, the other guests are deer for good.
        after: The shed pelts knit into one many-legged beast [threat 4], which wants a wearer. It swallows Ottokar, and lumbers to <at deep> to be stuffed. Each bare-handed hit peels off a skin, and the fourth frees him.
      pieces:
        ottokar:
          who: Colonel Ottokar
          at: hub
          look: A short-sighted old man in wedding clothes, with a gun.
          text: He kneels <spot>, examining hoofprints.
          wants: venison for his daughter’s wedding
          manner: Shoots any beast, and anyone who shields one. He calls all signs, writing and magic a conjuring trick. He never can resist a fresh trail.
          threat: {rank: 3}
          special: He fires one round [harm 3 dodge], and reloads the next.
        marthe:
          who: Marthe
          at: near
          look: A doe in a pearl necklace, with six frightened deer behind her.
          text: She is <spot>, scratching HELP with one hoof.
          wants: to save her guests and her father
          manner: Answers by nods and scratched words. She knows of the piano and the game book. Her guests follow her, but bolt at any bang.
          threat: {rank: 1}
        hounds:
          who: the hounds
          at: far
          look: Five boarhounds, in starched collars.
          text: They are <spot>, getting the scent from a veil.
          wants: to be good dogs
          manner: Were the servants, and have nearly forgotten. They attack any beast, and whoever smells of one. An order for tea halts them for a round, once in each fight.
          threat: {rank: 2, number: 5}
        stuffer:
          who: the Stuffer
          at: deep
          look: A leather apron and long gloves, with only sawdust between them.
          text: It works <spot>, lettering plaques, with the game book in its pocket.
          wants: a full wall
          manner: Does the lodge’s will. It attacks people, and ignores live beasts. It backs away from fire.
          threat: {rank: 4}
          special: Each round, its thrown pelt turns one attacker into a rabbit [harm 0 dodge].
      uses:
      - A bearskin hangs <spot>. Its wearer is a bear [threat 4], and must try hard not to maul whoever undresses them [harm 1 dodge].
      - A mole’s pelt lies <nook>, and stretches to fit anyone. It gets a friend under any door, or makes an enemy harmless.
      - An owl-feather cape hangs <spot>. Its wearer could fetch the bride’s tiara [worth 3], snagged thirty feet overhead.
      levers:
      - at: side
        text: A piano stands <spot>. Marthe always gets one bar of her waltz wrong. Hum it her way, and Ottokar lowers his gun for a round, once.
        snag: Marthe must stamp it out on the keys, and the noise brings the hounds.
        rumour: Marthe practised her waltz at <where> all week, with no improvement.
      - at: deep
        text: The game book lists the guests in ink, and the servants in pencil. Rub out the pencil, and the hounds are people again.
        snag: Rubbing takes human hands, and the Stuffer fights for the book.
        rumour: Somebody at <where> has already written down tonight’s bag.
      secrets:
      - at: far
        text: A stag lies <spot>, badly shot, with a ring on one hoof. It is the groom. The wound would kill a man at once.
        out: As the party prepares to end the hunt, the groom limps up, shot. Turned back, he will die. Sew him into his pelt for good, or let him die a man?
        when: before
        end: If the groom is sewn in, he lives, as a stag, and Marthe keeps her pelt. If not, they are married for an hour.
        rumour: There was one shot earlier, and something dragged itself to <where>.
      steps:
      - text: A horn blows by itself. The hounds run to Marthe, and attack everyone with her.
        move: {hounds: marthe}
      - text: Marthe’s herd bolts to <at side>. A falling pelt turns one of the party into a deer [harm 0 dodge].
        move: {marthe: side}
      - text: Ottokar catches up with the herd, and shoots an aunt. He fires at anything else that moves.
        move: {ottokar: marthe}
      - text: Ottokar shoots the doe, and sees the pearls. The lodge lays out a coat for him.
        move: {marthe: gone}
      gate:
        text: The lodge has grown a hedge of antlers across the way, with one small gap [harm 2 dodge].
        ways: Go through as something small, smash it as something large, or saw for a noisy turn.
      wandering:
      - A boar [threat 3], formerly the best man, has been at the punch, and charges.
      - A wolfskin [threat 2] crawls along the floor, looking for somebody to be.
      - Two beaters [threat 1], hired for the day, drive everything they meet towards Ottokar.
      errands:
      - goal: the Colonel’s spectacles
        lead: A magpie flies in, with something that glints.
        text: Ottokar’s spectacles lie <nook>, guarded by a lynx [threat 3] who was his sister. With them on, he can read what Marthe scratches, and knows her bad spelling at once.
      - goal: a real deer
        lead: One set of hoofprints goes in without stumbling.
        text: An old, true stag [threat 3] stands at bay <spot>. The lodge would end the hunt for his head. Led outside alive, he brings the game back within ten years.
      ends:
      - If the hunt ends, the pelts drop off, and the guests leave without eating. Ottokar gives the party his gun [worth 3].
      - If it runs its course, the lodge has seven new heads, and sends out invitations for a christening.
