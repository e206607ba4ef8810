troubles:
  clerk:
    about: Death’s clerk has a mistake to put right.
    signs:
    - A plucked goose waits <spot>, a numbered ticket in its beak.
    - Filed <nook> is a receipt for <worker>, collected in fair condition.
    - Frost spreads from a small black umbrella, standing open <spot>.
    - The pale donkey tethered <spot> is labelled HORSE FOR SENIOR STAFF ONLY.
    - Mayflies are laid out <nook>, each with a tiny tag on one foot.
    - An hourglass has been left <nook>. It runs faster when you hold it.
    - Narrow footprints show <spot>, stepping carefully around a beetle whose time is tomorrow.
    - Blotting paper lies <nook>, bearing a neighbour’s name backwards.
    - Propped <spot> is a practice scythe, with a cork on the point.
    - Bottled last words are kept <nook>. Most of them are Oh.
    - Someone’s shadow lies neatly folded <nook>, to be called for.
    - Dogs have gathered <spot> to howl, and keep glancing round for their cue.
    - Black sealing wax is stowed <nook>. Whatever it seals stops ageing.
    - Lily petals have settled <spot>, around the outline of a briefcase.
    - On a folding stool <spot>, a card reads BACK FOR YOU SHORTLY.
    - One grey glove lies <nook>. Candles go out when it points at them.
    spread:
    - Death’s paperwork was sorted here before the business with <foe>, by someone known for leaving things behind when flustered.
    - Every clock here stopped as Death’s paperwork went through, bound for <want>. Some of that paperwork never came out.
    - A line of black ink drops leads in here, from the direction of <foe>, and does not lead out again.
    - Since the trouble came to <want>, Death’s office has used this place for storage, trusting that the living would keep away.
    - Owing to a smudged address, Death’s office searched this place in the matter of <foe>. Nobody has been back to tidy up.
    - The cold that hangs about <want> lay here for a night, while Death’s office took an inventory, and the pencil ticks remain.
    wandering:
    - A raven, on its first day as office junior, asks how you spell yourself.
    - An undertaker measures you in passing, and says it is only habit.
    - Several dead mice trot by in single file, looking for whoever is in charge.
    - A hired mourner, booked and cancelled twice today, will wail at anything for sixpence.
    plots:
    - titles: [The Wrong Ann Tolley, A Clerical Error, Before the Books Close]
      shape: hunter
      opening: Death’s clerk was sent for Ann Tolley, aged ninety, who gave a false address and hid here. Now he has chased another Ann Tolley to the same place, and she is eight. He cannot be killed, and must balance his ledger tonight.
      hook: A small girl’s mother is going from stranger to stranger. A grey man with a ledger came for her daughter Ann, who is not even ill, and Ann ran in here. She offers her loom, her cow, anything.
      rule: The clerk cannot see, hear or touch anyone who is holding their breath.
      rulings:
      - A held breath lasts for one round, or for crossing one location. Then breathe for a round.
      - He follows bellows, or any animal, until he has touched it.
      - Nothing parts him from his ledger by force or stealth.
      tick: whenever someone shouts Ann’s name
      solution:
      - The party creeps past the clerk at <at hub>, and finds young Ann at <at far>.
      - They keep her moving, consult the register, and unmask old Ann at <at deep>.
      - They argue with the clerk, then chase a pale horse.
      showdown:
        begins: When the party stops running and lodges an objection, the clerk opens his ledger. His grey hound [threat 3] sits beside him.
        each-round: Nobody can argue without breathing, so he touches whoever speaks [harm 2 resist]. The hound bites somebody who is holding their breath.
        won: The sexton and old Ann must each testify for a round. He then corrects his entry.
        lost: If four rounds pass first, he rules his line, and young Ann dies. Old Ann lives to be a hundred and ten.
        after: The clerk has already strapped young Ann’s shadow to his pale horse [threat 4], and cannot recall it. The horse ambles from <at hub> towards <at door>, and bites whatever breathes. Free the shadow, which takes two rounds, before it leaves.
      pieces:
        clerk:
          who: the clerk
          at: hub
          look: A grey man with a ledger, and no eyes behind his spectacles.
          text: He stands <spot>, listening for breath.
          wants: one Ann Tolley
          manner: Never runs. Asks each breather’s name, and touches liars and obstructors. Told of the mistake, he requires two witnesses, and walks on.
          threat: {rank: 5}
          special: His touch withers [harm 2 resist].
        ann:
          who: young Ann
          at: far
          look: A girl with a gap in her teeth and bulging cheeks.
          text: She crouches <spot>, holding her breath in instalments.
          wants: to go home
          manner: Explains how she has dodged him, and follows anyone who knows her mother. She gets hiccups if made to run.
        old:
          who: old Ann
          at: deep
          look: A tiny old woman, knitting, with a snorkel round her neck.
          text: She sits <spot>, between two mastiffs [threat 2].
          wants: to see one more spring
          manner: Calls herself Mrs Smith, and sets the dogs on the curious. Once she has met the child, she owns up, and will be a witness.
          threat: {rank: 2}
          special: Her needles are steel, and she aims low.
      uses:
      - Wheezy bellows lie <nook>. Pumped, they draw the clerk from one path away.
      - A sack of pepper has burst <spot>. Whoever crosses it without covering their face sneezes [harm 0 endure].
      - A drunk called Dan Tolley snores <spot>. The clerk loses a round checking his name, every time.
      levers:
      - at: side
        text: Young Ann’s supper, <food>, lies <nook>. Nobody has ever given the clerk a present. After this one, he touches nobody while they speak.
        snag: The giver must breathe, and shake his hand [harm 2 resist].
        rumour: The child dropped her supper at <where>.
      - at: near
        text: The sexton [threat 2] hides <spot>, with the parish register. It shows two Ann Tolleys, and he would be a witness.
        snag: He is terrified, and must be promised a way out. His wheezing brings the clerk.
        rumour: The sexton hid at <where>, with a big book.
      secrets:
      - at: deep
        text: Small socks are piled <nook>. Old Ann is all that five orphaned great-grandchildren have. The ledger would take any willing person instead, or fifty years shared out.
        out: Old Ann asks who will feed her five orphans. The clerk mentions that fifty years, from volunteers, would balance the page. Does the party share them out, or let her go?
        when: after
        end: If the party pays the years, both Anns live. If old Ann goes, five children arrive at the party’s lodgings.
        rumour: Somebody at <where> is knitting for a great many small feet.
      steps:
      - text: The clerk walks to young Ann’s hiding place. If alone, she bolts to <at side>, hiccuping.
        move: {clerk: far, ann: side}
      - text: The clerk follows, touching everyone that he hears. Ann runs on to <at near>, unless somebody has her hand.
        move: {clerk: side, ann: near}
      - text: Behind with his work, the clerk touches each of the party who breathes. Then he finds Ann, too tired to run.
        move: {clerk: ann}
      - text: Ann breathes in. The clerk rules his line, and leads her away.
        move: {ann: gone, clerk: gone}
      gate:
        text: The clerk’s pale horse [threat 4] stands across this way. It bites anything that breathes.
        ways: Walk under it on one long breath, draw it off with bellows, or offer it something dead.
      wandering:
      - The clerk’s grey hound [threat 3] casts about for breath, and howls when it finds some.
      - A loose page flaps by. Whoever reads it sees their own date [harm 1 resist].
      - A cloud of grave dust rolls through. Everyone coughs [harm 0 endure], and the clerk turns this way.
      errands:
      - goal: Death’s memorandum
        lead: A black-edged envelope has blown in here.
        text: A memorandum lies <spot>, in frost that stops hearts [harm 2 endure]. It says that cases of doubt may be put off for ten years. The clerk would be glad to be shown it.
      - goal: the pearl diver
        lead: Wet footprints lead in, a long way apart.
        text: A pearl diver of two hundred hides <spot>, and spears intruders [threat 3]. Promised secrecy, she teaches her art. Her pupils can hold a breath while running or fighting.
      ends:
      - If young Ann lives, she gives the party her lucky tooth [worth 3], which works.
      - If she is taken, the clerk sends a printed apology in six weeks.
    - titles: [The Borrowed Pen, Nobody Dies Till Further Notice, He Was Due on Tuesday]
      avoid: [hollow-tree, mint]
      scale: place
      shape: heist
      opening: Bess stole the pen of Death’s clerk, and hid here with her dying father. While it is here, nobody here can die. The county’s dying were carried in, and now long for an end. Bandits guard her, and enjoy being unkillable. If the pen breaks, this lasts for ever.
      hook: A grey man at the roadside is turning out his pockets. He is Death’s clerk, his pen has been stolen, and he may not enter without it. Bring it to him, and he will mislay any one name for ten years.
      rule: Nobody can die here, so the slain keep going, and cut-off parts obey their owner.
      rulings:
      - Anyone slain dies when the pen is returned, unless healed first.
      - A beaten foe takes the rest of the scene to reassemble.
      - Ropes and pegs hold the unkillable for good.
      tick: after any fight
      solution:
      - The party questions the dying, at <at near>, and learns at <at hub> what killing does not do.
      - They find a gown, learn a lullaby, and call on Bess at <at deep>.
      - They switch the pen, slip out, then fetch Bess’s father.
      showdown:
        begins: The theft starts when Bess lends the pen or nods off, at <at deep>. She will not miss it while any black feather is in her hair.
        each-round: The party moves one location, and a bandit’s loose hand frisks whoever has the pen [harm 0 dodge]. If it is found, Bess and the bandits come running.
        won: Get the pen to <at door>. The clerk waits just outside.
        lost: If Bess regains the pen, she burns the hand that held it. The party is pegged out at <at near>.
        after: Now or later, the clerk must take Bess’s father first. Ten severed hands [threat 1] have dragged the old man’s bed to <at far>, and defend it. Carry him to <at door>, and let Bess say goodbye.
      pieces:
        bess:
          who: Bess
          at: deep
          look: A red-eyed woman with a hatchet, and a black quill in her hair.
          text: She sways <spot>, nursing her father in a camp bed.
          wants: one more day with her father
          manner: Has not slept for six nights. Trusts doctors, and attacks anyone who mentions the pen. Would snap it sooner than surrender it. Her father is past speaking.
          threat: {rank: 3}
          special: Her hatchet lops off a thief’s hand [harm 2 dodge].
        bandits:
          who: the bandits
          at: hub
          look: Five cheerful men. One carries his head, and one has a spear through him.
          text: They stand <spot>, playing catch with an axe.
          wants: the pen never to go back
          manner: All have fatal wounds, so they fight for the pen without fear. They pass doctors, and anyone carrying the dying.
          threat: {rank: 2, number: 5}
          special: They throw their own hands, which strangle [harm 1 dodge].
        dying:
          who: the dying
          at: near
          look: Twenty people on stretchers, long past what anyone should bear.
          text: They lie <spot>, begging passers-by to hurry.
          wants: an end
          manner: Know where Bess is, that she wants a physician for her father’s dropsy, and that a lullaby would floor her. They can only crawl.
          threat: {rank: 1, number: 20}
      uses:
      - A coil of rope and six tent pegs lie <nook>. They would hold what swords cannot.
      - A plucked goose [threat 1] runs about <spot>, three days roasted and very angry.
      - A flask of healing cordial [worth 2] lies <spot>, deep in a drift of lethal fumes [harm 3 endure]. It mends one fatal wound.
      levers:
      - at: side
        text: A physician’s bag and gown lie <nook>. Bess would lend their wearer the pen, to write a prescription.
        snag: First she asks what ails her father, and attacks anyone who does not say dropsy.
        rumour: A doctor got as far as <where>, and fled in his shirt.
      - at: far
        text: Bess’s old aunt sits <spot>, in a hat of crow’s feathers. She knows Bess’s cradle song, which would put her to sleep in two verses.
        snag: She wants a promise that Bess will not be hurt. Singers get drowsy too [harm 0 resist].
        rumour: A lullaby keeps starting up at <where>.
      secrets:
      - at: side
        text: A page of the clerk’s list lies <nook>. Below Bess’s father comes a child with a fever, who would recover if given three more days.
        out: At <at door>, a nurse holds up a feverish child. Three more days would save him. Behind her, the dying beg for an end. Does the party return the pen now, or wait?
        when: after
        end: If the party waits, the child lives, and the dying curse them for three days. If not, the nurse does.
        rumour: A black-edged page blew in, and fetched up at <where>.
      steps:
      - text: The bandits go out to rob the dying, and anyone else they meet.
        move: {bandits: near}
      - text: The dying crawl off in search of Bess, and clutch at anyone who passes [harm 1 dodge].
        move: {dying: far}
      - text: The dying reach Bess, with the bandits hacking at them from behind. Anyone between is crushed [harm 2 dodge].
        move: {dying: bess, bandits: bess}
      - text: The pen snaps in the crush. Nobody here will ever die, or heal.
      gate:
        text: The bandits have filled this way with whirling scythes [harm 3 dodge]. They just walk through.
        ways: Jam the works, send a severed hand to the brake, or ask one of the dying to go first.
      wandering:
      - A bandit’s arm [threat 1] crawls by with a knife, on patrol.
      - A boar [threat 3] with nine arrows in it wants somebody to pay.
      - A duellist [threat 2], run through on Monday, demands a return match with anyone.
      errands:
      - goal: the old surgeon
        lead: A trail of neat stitches leads in.
        text: A surgeon is pinned <spot> under a fallen weight, which shifts when touched [harm 2 dodge]. Freed, she can mend six fatal wounds. The bandits would change sides for that.
      - goal: the father’s letter
        lead: Bess threw something in here, and cried.
        text: A letter lies <spot>, in a nest of adders [threat 1] that have all been stamped on. In it Bess’s father asks her to let him go. Read aloud, it wins the pen.
      ends:
      - If the pen is returned, the dying sigh and are gone, with Bess’s father. The clerk asks which name to mislay.
      - If it breaks, kings send armies here to be made unkillable.
    - titles: [The Late Alderman, Dead and Denying It, A Man of Some Standing]
      avoid: [caravanserai, glacier, hollow-tree, sea-caves]
      scale: place
      shape: whodunnit
      opening: Alderman Crake died on Monday while inspecting this place, and denies it. Death’s clerk cannot take him without proof of how he died, and docks the delay from the living. Crake’s partner Lisle smothered him, to hide a theft from the orphanage. The widow thinks that her sleeping drops did it.
      hook: A boy of nine with a grey beard stops you. Everyone near here is ageing, he says, because Alderman Crake will not admit that he is dead. Death’s clerk needs three proofs of who killed him. The parish offers Crake’s town house.
      rule: Every lie told here visibly ages the liar a year.
      rulings:
      - Questions, silence and honest mistakes cost nothing.
      - Ageing weakens nobody, and the clerk does not count it as proof.
      - Crake is past ageing, so his lies never show.
      tick: after a false accusation
      solution:
      - The party meets the clerk at <at door>, and questions the widow, Crake and Lisle, watching their hair.
      - They find the cushion at <at far>, the teacup at <at side> and the accounts at <at deep>.
      - They name the killer, and give Crake his funeral.
      showdown:
        begins: When the party is ready to accuse, the clerk summons Crake, the widow and Lisle to <at door>.
        each-round: The clerk asks for one proof. If there is none, Crake shakes the speaker’s hand [harm 2 resist]. Once named, Lisle shoots at whoever holds a proof [harm 3 dodge].
        won: Name Lisle, and show three proofs. He bolts, and Crake will sit on him if somebody trips him.
        lost: Whoever was wrongly named hangs, or else the widow. Lisle burns the proofs.
        after: Crake wants three true compliments while he is carried to <at deep>. He caught a thief, loved the orphans and never missed work. A false one withers the speaker [harm 1 resist]. At any silence he attacks.
      pieces:
        crake:
          who: Alderman Crake
          at: hub
          look: A stout, greenish man, dictating letters through a cloud of flies.
          text: He works <spot>, with a feather stuck to his lip.
          wants: to carry on as usual
          manner: Says that he never felt better. Was asleep when killed. Told that he is dead, he asks for three proofs, and shakes hands.
          threat: {rank: 4}
          special: His handshake withers [harm 2 resist].
        widow:
          who: Widow Crake
          at: near
          look: A woman of forty who looks seventy, carving a funeral ham.
          text: She sits <spot>.
          wants: nobody to mention tea
          manner: Believes that she killed him, and ages with each denial. Treated gently, she confesses to six sleeping drops in his tea, and does not age.
        lisle:
          who: Mr Lisle
          at: side
          look: A sleek young man with one bandaged thumb.
          text: He is warming his hands <spot>.
          wants: the proofs burned
          manner: Never lies, but answers with questions. Observes that the widow made the tea. Accused or threatened, he shoots and runs to his bailiffs.
          threat: {rank: 2}
          special: He carries a pocket pistol [harm 3 dodge].
        bailiffs:
          who: Lisle’s bailiffs
          at: deep
          look: Four old men with young men’s clothes and cudgels.
          text: They are ransacking the place.
          wants: the account book
          manner: Have lied themselves to sixty, and resent it. They attack anyone with a proof, but desert Lisle if reminded that he lets them do his lying.
          threat: {rank: 2, number: 4, armour: 1}
      things:
      - at: far
        text: A burst cushion is stuffed <nook>. It has Crake’s tooth marks, and a bitten-off piece of Lisle’s glove.
        rumour: There are feathers all over <where>, and no bird.
        proof: yes
      - at: side
        text: Crake’s teacup is <nook>, still full. He never drank the widow’s drops. Lisle hid it to frame her, wrapped in his own handkerchief.
        rumour: Somebody carried a cup to <where>, very carefully.
        proof: yes
      - at: deep
        text: The orphanage’s account book is hidden <nook>. Crake has written, “Lisle has stolen it all. See him Monday.”
        rumour: The alderman did his private sums at <where>.
        proof: yes
      uses:
      - A jar of mayflies stands <nook>. One drops dead at each lie told near it, even Crake’s.
      - A wolfhound pup is tied <spot>. It ages in place of whoever holds it. Two lies make it a loyal adult [threat 3].
      - An acorn has sprouted <spot>. A liar who holds it raises a tree, a foot for each lie.
      levers:
      - at: door
        text: Death’s clerk waits <spot>. He counts a signed confession as one proof.
        snag: The widow would sign, and hang. Lisle signs only if he is caught and shown the account book.
        rumour: A grey gentleman at <where> keeps looking at his watch.
      secrets:
      - at: near
        text: The orphanage’s lease lies <nook>. It ends with Crake’s life, unless his partner renews it. Crake knows that he is dead, and is stalling for fifty children.
        out: Crake whispers that only Lisle can renew the orphanage’s lease. Lisle offers to, if the widow takes the blame. Does the party change its story?
        when: after
        end: If Lisle hangs, fifty orphans need a roof, and the party has just been given a town house.
        rumour: The alderman keeps rereading something at <where>.
      steps:
      - text: Lisle goes hunting for the cushion, and shoots at anyone who has it or follows.
        move: {lisle: far}
      - text: The bailiffs find the widow, and bully her to confess. They cudgel anyone who objects.
        move: {bailiffs: widow}
      - text: Crake tours the place, shaking hands with everyone that he meets.
        move: {crake: near}
      - text: The widow signs. The clerk takes Crake, the hangman takes her, and Lisle takes the rest.
        move: {crake: gone, widow: gone}
      gate:
        text: A porter [threat 3] admits only those with an appointment, and watches their hair.
        ways: Get one from Crake, say something true that sounds like one, or wear a hat and lie.
      wandering:
      - A hired bravo [threat 3] says that he means no harm, and gains a grey hair.
      - The undertaker’s two mutes [threat 2] will box anybody who looks pale enough.
      - Crake’s flies arrive in a body [harm 1 endure].
      errands:
      - goal: the maid who saw
        lead: A maid’s cap lies at the way in.
        text: The maid hides <spot>, and throws flatirons [harm 2 dodge]. She saw Lisle with the cushion. Promised a new situation, she says so, and counts as a proof.
      - goal: the stolen money
        lead: Something heavy was dragged in here on Monday night.
        text: Lisle’s strongbox is buried <spot>, under a spring gun [harm 3 dodge]. It holds the orphans’ money [worth 4], enough to buy their building outright.
      ends:
      - If Lisle is exposed, Crake lies down at last. The stolen years come back, and the party gets the town house [worth 3].
      - If the widow hangs, nobody gets their years back. Lisle is the next alderman.
