troubles:
  werewolf:
    about: A werewolf, and a full moon tonight.
    signs:
    - A suit of clothes is hidden <nook>, burst along every seam.
    - Bare footprints arrive <spot>, lengthen, and leave on four feet.
    - An almanac hidden <nook> has one night in each month bitten out.
    - A stake stands <spot>, with a steel trap chained to it, bitten through.
    - Wolfsbane is drying <nook>, tied with a child’s hair ribbon.
    - What remains of a ram lies <spot>. Its bell has been neatly unbuckled.
    - Somebody has stowed a bullet mould <nook>, and half a christening spoon.
    - Human fingernails are scattered <spot>, ten of them, pushed out whole.
    - A razor waits <nook>, worn thin as a grass blade.
    - Dogs lie belly up <spot>, and will not be coaxed over.
    - The red hood left <nook> has been mended several times.
    - A pedlar sits <spot>, looking at a small bite and saying it’s nothing.
    - Hidden <nook>, not very well, are a marrowbone and a good umbrella.
    - Tucked <nook> is an undertaker’s diary, with the full moon kept hopefully free.
    - Grey hair clings to a post <spot>, well above your head.
    - A smell of wet dog and lavender soap hangs <spot>.
    spread:
    - Something howled here at the last full moon, and <want> changes the subject when asked about the claw marks.
    - Paw prints go in here and boot prints come out, heading towards <foe>. Whatever was in the pockets stayed behind.
    - The neighbours barricaded themselves in here with all their silver when they heard about <foe>, then began to suspect each other.
    - A werewolf woke up here one bad morning, and crept away towards <want> without stopping to look for its belongings.
    - A watchdog bolted from this place on the night that <foe> passed, and whatever it guarded is there for the taking.
    - Shreds of a nightshirt mark a trail from here to <want>, and nobody has dared to follow it in and loot the place.
    wandering:
    - A man bitten by a goose begs to be chained up, just in case.
    - Villagers with one silver fork between them take turns going in front.
    - Real wolves slip past, moving their cubs somewhere safer.
    - A grandmother invites you to check her teeth, tired of the remarks.
    plots:
    - titles: [Miss Tierney’s Night Off, Who Will Lock the Chain, Class Dismissed]
      avoid: [bathhouse, caravanserai, desert, fortress, glacier, mint, mountain-pass, playhouse]
      shape: hunter
      opening: Every full moon Miss Tierney, the schoolmistress, comes here to be chained. Today she changed early, and broke her keeper’s leg. Six pupils have followed her with a birthday cake, and are now hiding. Only silver can kill her, and she is the best teacher the parish ever had.
      hook: An old man crawls out to the road, dragging a broken leg. The schoolmistress is a wolf tonight, he says, and there are six children in there with her. Get them out, or get her chained, and do not hurt her. He offers his silver-headed stick.
      rule: The wolf is still a teacher. She must stop to correct any mistake in grammar, spelling or sums that she hears or sees.
      rulings:
      - A spoken mistake holds her for one action, and a written one for a minute.
      - Nobody can use the same kind of mistake twice. She bites those who do.
      tick: whenever a child screams
      solution:
      - The party rounds up children from <at side> and <at deep>, mangling its grammar whenever the wolf appears.
      - They get the children out in batches, past armed and frightened fathers.
      - They lure her to the chain, at <at far>.
      showdown:
        begins: The wolf follows the party to the chain. The fathers come in behind her, and one takes aim.
        each-round: She bites the nearest person, unless she hears a new kind of mistake. The fathers shove forward, and fire when they have a clear shot.
        won: Two people need four rounds to collar her, while someone stands in the line of fire. The essay holds her for all four.
        lost: She breaks away after the nearest child.
      pieces:
        wolf:
          who: Miss Tierney
          at: hub
          look: A wolf as big as a pony, in a cardigan.
          text: She sniffs at a dropped candle <spot>.
          wants: the children
          manner: Hunts the nearest child, and goes through adults to get there. She sits for as long as the register is being called.
          threat: {rank: 5}
          special: Her bite breaks thighs, and may be catching [harm 3 endure].
        big:
          who: the big ones
          at: side
          look: Three children of ten, with catapults.
          text: They are daring each other <spot>.
          wants: to see the wolf
          manner: Think it a great game, and slip away unless given a job. They know about her corrections, and where the others are.
        small:
          who: the little ones
          at: deep
          look: Three children of six, holding up a cake.
          text: They wait <spot>, ready to shout Surprise.
          wants: to give Miss her cake
          manner: Will not leave until she has had it. They sing when frightened, and must be carried.
        hunters:
          who: the fathers
          at: door
          look: Four men with a lantern, melting down a spoon.
          text: They are casting one silver bullet <spot>.
          wants: their children, and a pelt
          manner: Do not know who the wolf is. They fight anyone who protects it. They wait for one step for each child brought out.
          threat: {rank: 2, number: 4}
      uses:
      - A slate and chalk lie <nook>, good for any number of written mistakes.
      - A satchel of aniseed balls lies <nook>. Scattered, they hide a child’s scent.
      - An old wolf pit gapes <spot> [harm 2 dodge]. It would hold her until the next step.
      levers:
      - at: far
        text: Her chain lies <spot>, fixed to a ring, with a padlocked collar. It holds until dawn.
        snag: She must be lured here, and collaring takes two people a full minute. The key has fallen among rusty traps [harm 2 dodge].
        rumour: She always spends the night at <where>.
      - at: near
        text: A dreadful essay lies <nook>. She would follow it anywhere, and sit marking it for five minutes.
        snag: It must be read aloud, within her reach. If the reader laughs or corrects anything, she springs.
        rumour: The worst boy in the school threw his homework away at <where>.
      secrets:
      - at: far
        text: A silver bullet lies <nook>, with her letter. If ever she gets loose near children, the finder must promise to use it.
        out: Once she is held, the smallest child shows a nipped finger. The fathers have not noticed. They ask the party whether anyone was bitten, and who the wolf is.
        end: If the truth is told, the parish loses its teacher and shuns a child. If not, there must be two chains next month.
        rumour: She leaves a letter at <where> every month, just in case.
      steps:
      - text: The wolf finds the big ones’ scent. They scatter ahead of her.
        move: {wolf: side, big: far}
      - text: The fathers come in with their bullet, and loose arrows at the first thing that moves [harm 2 dodge].
        move: {hunters: near}
      - text: The little ones start singing Happy Birthday. The wolf and the fathers both run towards it.
        move: {wolf: small, hunters: small}
      - text: The singing stops, and there is one shot. In the morning she will remember everything.
        move: {small: gone}
      gate:
        text: The keeper’s iron gate has slammed across this way. Only a child could fit between the bars.
        ways: Send a child for the bolt, lever it up, or let the wolf go through it.
      wandering:
      - Three real wolves [threat 2] have come to her howling, and cannot spell.
      - A father’s mantrap lies in the path, under leaves [harm 2 dodge].
      - The school inspector [threat 1] asks where he might find Miss Tierney.
      errands:
      - goal: the class register
        lead: A red pencil lies at the way in.
        text: The register lies <spot>, in a den of badgers [threat 2]. It has forty names. Read slowly, it keeps her sitting for a whole step.
      - goal: wolfsbane icing
        lead: Purple flowers grow at the way in.
        text: Wolfsbane grows <spot>, over a crumbling drop [harm 2 dodge]. Put on the cake, it turns her back into a woman for tonight. She would never refuse the children’s cake.
      ends:
      - If all six get out and she lives, the keeper gives his stick [worth 2], and she teaches any of the party to read.
      - If she is shot, the new master uses a cane.
    - titles: [Bitten by a Solicitor, The Man in the Wolf, Sold with Vacant Possession]
      avoid: [caravanserai, desert, skerries]
      shape: two-factions
      opening: A wolf was bitten by a solicitor, and each full moon he becomes one. As Mr Lupton he has come here to sell his own pack to a furrier, and completion is tonight. The pack cannot bring itself to bite him. The furrier has brought trappers, and has paid a deposit.
      hook: A she-wolf drops a legal document at your feet, and looks at you. It gives her until tonight to vacate her skin. The signature is her husband’s. Pinned to it is a card, from a furrier, offering good wages for help with a delivery.
      rule: Anything written on Lupton’s stamped paper, and put into someone’s hand or mouth, binds them until the next step [harm 0 resist].
      rulings:
      - It must be one short prohibition, such as “No biting”. It cannot order anyone to act.
      - The wolves have all been served with “No escaping”. Burning a paper ends it.
      tick: whenever the party serves a paper
      solution:
      - The pack, at <at far>, begs for help. The furrier, at <at near>, pays for it. The party chooses.
      - They steal stamped paper, and wage a war of injunctions on the other side.
      - They attend the signing.
      showdown:
        begins: Lupton uncaps his pen, with the trappers as witnesses. Any wolves that are loose burst in. There are three pages to sign.
        each-round: He signs a page, or serves a paper on whoever hinders him. The trappers net and knife the wolves’ friends. The wolves go for Madame Sable.
        won: To stop the sale, get the cub to his face, or throw the stick three times. To complete it, keep him undisturbed for three rounds.
        lost: The losers are served with “No following”. The pelts are not taken until the next step, and paper burns.
      pieces:
        lupton:
          who: Mr Lupton
          at: deep
          look: A lean solicitor with yellow eyes, scratching his ear with a foot.
          text: He drafts <spot>, beside a stack of stamped paper.
          wants: completion
          manner: Serves “No interfering” on anyone who argues. He must withdraw from any conflict of interest that is shown before witnesses.
          threat: {rank: 3}
          special: His bite spreads the profession [harm 2 resist].
        pack:
          who: the pack
          at: far
          look: Seven wolves, sitting in a chalk square with papers in their mouths.
          text: Greymuzzle, his mate, watches <spot>.
          wants: him back as he was
          manner: Understand speech, and help whoever burns their papers. Loose, they go to kill the furrier. They attack anyone who hurts Lupton.
          threat: {rank: 2, number: 7}
        fur:
          who: Madame Sable’s trappers
          at: near
          look: A woman in forty ermines, and five men with skinning knives.
          text: They are oiling traps <spot>.
          wants: seven pelts
          manner: She pays [worth 3] for guarding the signing. Her men fight wolf-lovers. She would take her deposit back instead, if it were doubled.
          threat: {rank: 2, number: 5, armour: 1}
          special: Their nets pin a victim [harm 1 dodge].
      uses:
      - Three blank stamped sheets lie <nook>, with a pen.
      - A bear [threat 4] sits <spot>, with “No mauling” in its mouth. The paper is getting soggy.
      - The deposit [worth 3] lies <spot>, in a ring of wolf traps [harm 2 dodge].
      levers:
      - at: side
        text: Lupton’s own cub is caged <spot>, labelled Lot Twelve. If it licks his face before the furrier, he must withdraw.
        snag: A trapper [threat 2] guards it. It is frightened of his suit, so the wig and spectacles must come off first.
        rumour: Something small is whimpering at <where>.
      - at: hub
        text: A well-gnawed stick lies <nook>. Thrown at the moment of signing, it keeps Lupton fetching until dawn.
        snag: He brings it straight back, so somebody must keep throwing, while the trappers try to stop them.
        rumour: The wolf’s favourite thing is buried at <where>.
      secrets:
      - at: side
        text: A conveyance lies <nook>. Lupton is selling seven wolves to buy a forest, where three hundred others would be safe for ever.
        out: When the sale is about to fail, Lupton shows the deed to the forest. It lapses tonight, without the money. Greymuzzle looks at it for a long time.
        end: Unless the party finds the price [worth 4] elsewhere, the forest is felled, and wolves come down to the farms.
        rumour: The solicitor has been pricing trees at <where>.
      steps:
      - text: The trappers go to measure the pack, and skin one as a sample.
        move: {fur: far}
      - text: Lupton comes out to serve “No leaving” on all strangers, and bites those who will not take it.
        move: {lupton: hub}
      - text: The trappers drive the pack to Lupton for the signing, and net anyone who objects.
        move: {fur: lupton, pack: lupton}
      - text: The sale completes. He wakes at dawn, among the pelts.
        move: {pack: gone, fur: gone}
      gate:
        text: A bailiff [threat 3] stands here, pressing “No passing” into every hand.
        ways: Keep your hands full and mouth shut, serve him first, or burn his stack.
      wandering:
      - A sheep [threat 1], bitten last month, offers to represent the party.
      - A trapper’s hound [threat 2] drags a sprung trap behind it, like a flail.
      - A process server [threat 2] holds out a hand to shake, with “No weapons” palmed in it.
      errands:
      - goal: the first solicitor
        lead: A wig hangs on a thorn at the way in.
        text: The solicitor who bit him lives <spot>, gone wild, on all fours [threat 3]. Beaten or fed, he strikes Lupton off, and no paper of his binds anyone.
      - goal: an early dawn
        lead: A cock’s feather lies at the way in.
        text: A cockerel is cornered <spot> by foxes [threat 1], beside a shuttered lantern. Used together near Lupton, they make him a wolf again for one step.
      ends:
      - If the pack lives, it comes once, wherever the party howls. Lupton sends a bill.
      - If the sale completes, Madame Sable pays, and next month Lupton sues everyone, weeping.
    - titles: [One of You Seven, The Wolf-Finder, Always One Village Behind]
      avoid: [abbey, fortress, mint]
      shape: whodunnit
      opening: Wolf-finder Radomir has hunted a werewolf through twelve villages, never guessing that it is himself. He holds seven suspects here, and will shoot one at each step. His laundress knows, and has been hiding the evidence, because she loves him. The moon rises at the last step.
      hook: A woman catches your bridle. The famous wolf-finder has her brother and six others tied up, and means to shoot them in turn until the howling stops. He will free them for three proofs against somebody else. She offers her savings, and her one silver sixpence.
      rule: Silver grows warm near anything that the werewolf has touched today, and burns the werewolf itself.
      rulings:
      - It is warm near all the suspects, since Radomir tied them up. It is hot near his gear.
      - Only silver wounds him. He wears gloves to load his own bullets.
      tick: after a false accusation
      solution:
      - The party meets Radomir at <at hub>, and follows the warmth of the sixpence.
      - They find the shirts at <at side>, the tracks at <at far> and his diary at <at deep>.
      - They show him the proofs, and chain or fight him before he changes.
      showdown:
        begins: Radomir hears the charge, pistol in hand. His nails are lengthening, and in four rounds he will change.
        each-round: He shoots at the accuser, unless a new proof is shown. His disciples attack, until they have seen two.
        won: At the third proof he holds out his wrists. Chaining him takes one more round.
        lost: He changes [threat 5], and goes for the suspects. Only silver hurts him, and his pistol is on the floor.
      pieces:
        foe:
          who: Radomir
          at: hub
          look: A haggard man in thick gloves, with eyebrows that meet.
          text: He loads a pistol <spot>.
          wants: the beast that killed his wife
          manner: Is honest, and hears evidence. He sleeps heavily on full moons. Shown three proofs, he hands over the pistol. Accused with fewer, he shoots.
          threat: {rank: 4, armour: 1}
          special: His pistol has silver bullets [harm 3 dodge].
        seven:
          who: the suspects
          at: hub
          look: Seven villagers on a rope, one of them very hairy.
          text: They kneel <spot>.
          wants: somebody else to be guilty
          manner: Accuse each other. All were tied up here last night, while the wolf killed a horse outside and Radomir was away.
        dunja:
          who: Dunja the laundress
          at: near
          look: A red-armed woman, sewing up a shirt.
          text: She works <spot>.
          wants: him never to know
          manner: Says that she saw the hairy one change. Told that he will be shot for it, she breaks down and tells where the shirts are.
          threat: {rank: 1}
        boys:
          who: Radomir’s disciples
          at: far
          look: Four young zealots with silvered spears.
          text: They are trampling some tracks <spot>.
          wants: a kill
          manner: Attack anyone who slanders their master. Shown one proof, they waver. Shown two, they try to kill him.
          threat: {rank: 2, number: 4}
      things:
      - at: side
        text: Twelve shirts are hidden <nook>, all burst from within, and all marked R.
        rumour: The laundress takes a bundle to <where> that she never washes.
        proof: yes
      - at: far
        text: Wolf tracks cross a patch of mud <spot>, and turn into bare feet. One toe is missing, as Radomir’s is.
        rumour: There are footprints at <where> that change their mind.
        proof: yes
      - at: deep
        text: Radomir’s diary lies <nook>, beside his shredded bedroll. In every village the killings began on the night after he arrived.
        rumour: The wolf-finder sleeps alone, at <where>.
        proof: yes
      uses:
      - A silver candlestick [worth 2] lies <spot>, as bait in a wolf trap [harm 2 dodge]. It would make a club.
      - Radomir’s wolfhound [threat 3] is chained <spot>. It attacks everyone but him, from whom it cowers.
      - A silver-plated chain lies <nook>, long enough for one prisoner.
      levers:
      - at: door
        text: A basin and towel stand <spot>. If Radomir took off his gloves and was handed silver, the burn would be worth two proofs.
        snag: He bares his hands only to eat or to swear an oath. The pain starts his change, a step early.
        rumour: He washes at <where>, with his back to everybody.
      secrets:
      - at: deep
        text: A locket lies <nook>, showing his wife and son, the wolf’s first victims. To unmask him is to tell him who killed them.
        out: Convinced, Radomir asks who killed his wife, then. He holds out the pistol. Dunja begs them to say that it was the wolf that bit him.
        end: Told the truth, he asks to be shot. Told the lie, he lives, and needs a keeper every month.
        rumour: He looks at something small every night, at <where>.
      steps:
      - text: Radomir shoots the first suspect. Dunja goes to burn the shirts.
        move: {dunja: side}
      - text: He shoots the second. His disciples go to fetch his diary, and spear anyone who is reading it.
        move: {boys: deep}
      - text: He shoots the third, and sends the disciples to rope the party as suspects. His voice is getting deeper.
        move: {boys: hub}
      - text: The moon rises. He changes [threat 5], among people who are tied up.
        move: {seven: gone}
      gate:
        text: Silver wire is strung across this way, tied to a swivel gun [harm 3 dodge].
        ways: Step through slowly, trip it from a distance, or unhook the wire and keep it.
      wandering:
      - Six villagers [threat 1] with torches think that one of the party has odd eyebrows.
      - A real wolf [threat 2] is following Radomir’s scent, wagging its tail.
      - A suspect’s mother offers a poisoned pie for the wolf-finder, and a taste [harm 2 endure].
      errands:
      - goal: the survivor
        lead: A trail of old bandages leads in.
        text: A mauled shepherd hides <spot>, and shoots at shadows [harm 2 dodge]. The wolf that bit him wore one thick glove. He kept it, and it is a proof.
      - goal: the cure
        lead: Wolfsbane has been picked here lately.
        text: Dunja’s still bubbles <spot>, giving off fumes [harm 2 endure]. It needs only a drop of Radomir’s blood, knowingly given. Then it cures him.
      ends:
      - If the suspects are freed, their families pay [worth 2], and the party may keep the silver bullets [worth 2].
      - If he changes unbound, he wakes among the dead, swears vengeance, and moves on to a thirteenth village.
