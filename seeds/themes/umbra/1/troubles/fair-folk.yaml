troubles:
  fair-folk:
    about: Fairies of the old kind, who steal and never lie.
    signs:
    - Toadstools stand <spot>, in a perfect ring.
    - A purse lies <nook>, full of beech leaves.
    - A flint arrowhead lies <spot>, too small for any bow.
    - A log lies <spot>, wrapped in a baby’s shawl.
    - Dancing has worn a shoe to lace <spot>.
    - A horseshoe has been wrenched down <spot>, with tongs.
    - Faint music plays <nook>, and stops.
    - A mane’s worth of hair is knotted <spot>.
    - Hawthorn is in flower <spot>, whatever the month.
    - A bowl of cream stands <nook>, with the goodness gone.
    - A coat lies <spot>, turned inside out too late.
    - Footprints pass <spot>, and get gradually lighter.
    - Open scissors hang <spot>, on a red thread.
    - An apple lies <nook>, with one bite of ash.
    - An old man’s beard is caught <spot>, on a boy’s cap.
    spread:
    - This lies on one of their roads, and nothing built here has stood.
    - Those whom they tire of are put out here.
    - A midwife was once brought here blindfolded.
    - Mothers left sickly children here overnight, hoping to get their own back.
    - A man went in here for an hour, in his grandfather’s time.
    - Lights are seen here at the quarter days.
    plots:
    - titles: [The Changeling, Not Mine, Eggshells and Iron]
      avoid: [sewer, sunken-temple, wreck]
      shape: two-factions
      opening: Bride Cleary’s husband believes that she is a changeling, and has brought her here to burn it out of her. She is only ill. But the fair folk have come to watch, and have offered to take her away in earnest. She has until the iron is hot to choose.
      hook: A little girl asks whether you know how to tell if someone is your mother. Her father and uncles have taken hers in there, with a poker. A tall lady has been asking about her too, and left no footprints.
      rule: The fair folk cannot touch or pass iron, and cannot lie. Whoever takes anything from their hands can be seen by nobody else.
      rulings:
      - The unseen can still touch and be touched. Touching iron ends it.
      - Each gift also gives them a claim, which they will mention later.
      tick: whenever the party accepts a gift, or draws blood
      solution:
      - The party hears the Clearys, at <at hub>, and the Lady, at <at far>. Each claims to love Bride.
      - They get to Bride, at <at deep>, by force or unseen, and ask her what she wants.
      - They stand over her when both sides come.
      showdown:
        begins: The Clearys come with the hot iron. The Lady appears behind Bride, and holds out a cup.
        each-round: The brothers attack whoever shields Bride, and Michael burns her if he can. The Lady’s hounds take anyone who has no iron. Bride bears two burns.
        won: Get the Lady to say before Michael that Bride is human. Or bring down the brothers, and carry her off past the cup.
        lost: Bride drinks, and is gone from sight. The Lady walks her to <at door>, and iron can still call her back.
      pieces:
        men:
          who: the Clearys
          at: hub
          look: Four sleepless men, heating a poker.
          text: Michael, the husband, prays <spot>.
          wants: the real Bride back
          manner: Test strangers with iron, and attack those who interfere. Michael is sincere. He would believe only one of the fair folk.
          threat: {rank: 2, number: 4}
          special: The poker burns [harm 2 dodge].
        lady:
          who: the Lady
          at: far
          look: A tall woman in green, hollow at the back like a tree.
          text: She sits <spot>, between two white hounds [threat 2].
          wants: a nurse for her children
          manner: Offers gifts, and gold [worth 3] for clearing away the iron. She avoids questions about Bride, but must answer one asked three times.
          threat: {rank: 4}
          special: Her glance blinds for a turn [harm 1 resist].
        bride:
          who: Bride
          at: deep
          look: A feverish woman, tied to a chair, with one burned hand.
          text: She sits <spot>, inside a ring of nails.
          wants: to be known
          manner: Has stopped being sure who she is. She will go with the Lady, unless reminded of her daughter.
      uses:
      - A bag of horseshoes lies <nook>. They would pen the Lady, or bar a path.
      - A hollow-backed child sits <spot>, offering blackberries to all who pass.
      - A heap of gold [worth 3] lies <spot>, under a thorn bough that stabs [harm 2 dodge]. Iron shows which coins are leaves.
      levers:
      - at: side
        text: A doctor lies <spot>, stunned, with his bag. His draught would break Bride’s fever, and she would be herself again.
        snag: It needs a whole step to work, and the Clearys take it for fairy drink.
        rumour: The doctor was sent for, and got as far as <where>.
      - at: near
        text: An iron chain lies <spot>, long enough to ring the Lady. Penned, she can be asked anything three times.
        snag: It clanks, and her hounds go for its bearer. Michael must be brought to listen.
        rumour: The brothers dropped some of their iron at <where>.
      secrets:
      - at: side
        text: A withered wooden doll is hidden <nook>, in a boy’s christening gown. There was a changeling in that family. It is Michael.
        out: Asked her third question, the Lady adds that Michael is hers, left in his cradle. That is why the poker blisters him. His brothers have not yet understood.
        end: If the brothers are told, they turn the iron on him. If not, Bride goes home with him.
        rumour: Old Mrs Cleary buried something at <where>, thirty years ago.
      steps:
      - text: The Clearys go to Bride, and put the question with the poker.
        move: {men: deep}
      - text: The Lady’s hounds hunt the party, to strip it of iron.
        move: {lady: hub}
      - text: The Lady comes to the edge of the nails. Michael fetches lamp oil.
        move: {lady: deep}
      - text: Bride burns, or goes under the hill. Michael waits at the crossroads for years.
        move: {bride: gone}
      gate:
        text: This way leads back to its own beginning, through thorns [harm 1 dodge].
        ways: Turn your coats inside out, drag iron along the ground, or take a fairy’s hand.
      wandering:
      - A Cleary cousin [threat 2] throws a pan of embers over the party, to be sure.
      - An elf-shot comes from nowhere [harm 2 endure].
      - A piper passes, and one of the party must save or follow [harm 0 resist].
      errands:
      - goal: Bride’s mother
        lead: A shawl is caught at the way in.
        text: Bride’s mother lies <spot>, led astray into a bog hole [harm 2 endure]. She knows her daughter at once, and two of the brothers would heed her.
      - goal: the Lady’s child
        lead: A cradle song comes from within.
        text: A sickly fairy infant lies <spot>, guarded by a troll [threat 4]. The Lady would say or give anything to have it back from a hand that held iron.
      ends:
      - If Bride lives and stays, she takes her daughter to another parish. She gives the party her ring [worth 2].
      - The Lady calls in each gift within the year.
    - titles: [The Teind, Every Seventh Year, Hold Me Fast]
      avoid: [crypt, gaol, priory, sewer, wreck]
      shape: heist
      opening: Every seven years the fair folk pay Hell one soul, and they use a stolen one. This year it is Tam, a fiddler. They are feasting here before they ride. Whoever pulls him from his place and holds on, whatever he turns into, may keep him.
      hook: A girl, eight months pregnant, is trying to climb in by herself. The father is inside, she says, and at midnight they give him to the pit. She has been told how to win him back, and is not strong enough. She has her mother’s silver.
      rule: Everything here is glamour. Whoever shuts their left eye sees what is really there, and whatever they name aloud loses its disguise.
      rulings:
      - Fairy swords are reeds, and their feast is toadstools. Until named, both are real.
      - The fair folk blind anyone that they catch winking [harm 2 dodge].
      tick: whenever the party eats, drinks or dances
      solution:
      - The party joins the feast at <at hub>, as guests, and winks when nobody is looking.
      - They pick out the real Tam among three, at <at deep>.
      - They seize him, and hold on.
      showdown:
        begins: Someone lays hold of Tam. The Queen cries out, and her knights draw.
        each-round: Tam becomes a bear, an adder, then hot iron [harm 2 endure]. The holder saves, or lets go and starts again. The knights attack the rest.
        won: Hold him for all three rounds, and cover him with a cloak. Naming each shape as Tam spares the holder its harm.
        lost: The court mounts, and rides for <at door>. He can be pulled from his horse there, once.
      pieces:
        queen:
          who: the Queen
          at: hub
          look: A woman too beautiful to look at. To the right eye, very old.
          text: She presides <spot>.
          wants: not to pay with one of her own
          manner: Welcomes guests, and presses food on them. She cannot harm anyone who has taken nothing and not been caught winking.
          threat: {rank: 5}
          special: Her touch turns an eye to wood [harm 2 resist].
        knights:
          who: the elf knights
          at: near
          look: Four shining riders. To the right eye, starved things in bark.
          text: They keep the door <spot>.
          wants: sport
          manner: Admit anyone who can sing or dance. Their armour and swords fail if named. Each fears that he will be the teind instead.
          threat: {rank: 3, number: 4, armour: 2}
        tam:
          who: Tam
          at: deep
          look: Three identical young men, playing three fiddles.
          text: They stand <spot>, garlanded.
          wants: to remember
          manner: Two are logs. The real one has bleeding fingers, and knows nobody until he is held.
          threat: {rank: 1}
      uses:
      - A bridge of silver spans a pit <spot>. It is a cobweb [harm 2 dodge], and bears only those who believe it.
      - A heap of dead leaves lies <spot>. To the right eye it is stolen gold [worth 3].
      - A lapdog sleeps <spot>. Named, it is a wolf [threat 3], and hates its masters.
      levers:
      - at: side
        text: A pot of green ointment lies <nook>. With it, both eyes see truly, and nobody need wink.
        snag: The midwife who owns it is chained here, and screams unless she is promised rescue. The Queen can smell it.
        rumour: A mortal midwife is kept at <where>.
      - at: far
        text: A trough of well water stands <spot>. Plunged in it, Tam goes through all his shapes at once.
        snag: He must be got here first, as by asking for a procession. It boils [harm 1 endure].
        rumour: There is one real spring, at <where>.
      secrets:
      - at: far
        text: Small shoes are lined up <nook>. The teind must be paid, and the next in line is a stolen child of six.
        out: As Tam is won, the Queen lifts a mortal child onto his horse. She will take any willing soul instead, or one of her knights, if the party can bind him.
        end: Unless another is found, the child goes to Hell. Tam hears her in every tune.
        rumour: There is another mortal here, at <where>.
      steps:
      - text: The dance begins, and sweeps through every path [harm 1 resist]. The knights go to saddle up.
        move: {knights: far}
      - text: The Queen goes to kiss Tam goodbye, and looks hard at every guest’s eyes.
        move: {queen: deep}
      - text: The court rides out, with Tam in the middle, trampling all before it.
        move: {queen: near, tam: near, knights: near}
      - text: The ground opens, and the teind is paid.
        move: {queen: gone, tam: gone, knights: gone}
      gate:
        text: A wall of white fire closes this way [harm 2 resist].
        ways: Wink and name it as foxfire, walk through backwards, or be led by a knight.
      wandering:
      - A page offers wine. It is ditch water, with something alive in it [harm 1 endure].
      - A mortal dancer [threat 1], worn to the ankles, begs for a partner.
      - Hell’s collector [threat 4] has come early, and will take any soul that is alone.
      errands:
      - goal: Tam’s own fiddle
        lead: A snapped string lies at the way in.
        text: A plain fiddle hangs <spot>, in a thorn that grips [harm 2 dodge]. At its sound Tam knows himself, and holds on too.
      - goal: a rowan tree
        lead: Red berries are scattered at the way in.
        text: A rowan grows <spot>, with a bound troll [threat 3] set to gnaw it. A switch of it unhorses any knight, and binds him.
      ends:
      - If Tam is won, he is naked, grey-haired and grateful. The girl pays her silver [worth 2].
      - If not, her child is born with his hands, and plays before it can speak.
    - titles: [The Stray Sod, Round and Round, The Hundred-Year Night]
      avoid: [barrow, crypt, gaol, lead-mine, priory, sewer, sunken-temple, wizards-tower, wreck]
      shape: place
      opening: A surveyor cut down a fairy thorn here, and the place has closed on itself. Nobody can leave, and each hour inside is a year outside. His crew have been walking since their children were small. The stump is sprouting, and when it flowers the place will be gone for good.
      hook: An old woman sits by the way in, as she has for forty years. Her husband went in to do a morning’s work. Sometimes she sees him go by, still young. She gives you her savings, and one end of a ball of red thread.
      rule: Every path here leads to a random location, unless the walker has their coat on inside out. Those who do cannot be seen by those who do not.
      rulings:
      - Roll a d6 for the location. Red thread laid along a path keeps it true.
      - The way out leads back in, until the thorn is paid.
      tick: whenever the party is led astray twice running
      solution:
      - The party gets lost, learns to turn its coats, and gathers the scattered crew.
      - They take back the thorn’s wood from the foreman, while its keeper hunts them.
      - They make amends at the stump, at <at deep>.
      showdown:
        begins: The party brings what it has to the stump. The keeper rises behind it, and roots burst from the ground.
        each-round: The keeper strikes whoever last held an axe. Roots seize one person [harm 2 dodge]. The foreman, if free, attacks the stump.
        won: Bind the cut bough to the stump, which takes three rounds, and water it with blood. Or burn the stump out, and fight the keeper.
        lost: Everyone is flung to a different location, and ten more years go by outside.
      pieces:
        keeper:
          who: the thorn’s keeper
          at: deep
          look: A small brown man, all knots, with sap running from his neck.
          text: He lies <spot>, across a stump.
          wants: the tree made whole
          manner: Wears his own coat inside out. He kills those who carry axes, and answers others in single words.
          threat: {rank: 4}
          special: His thorns work inward [harm 2 endure].
        crew:
          who: the crew
          at: far
          look: Three labourers, in the clothes of forty years ago.
          text: They trudge past <spot>.
          wants: to be home by dark
          manner: Think that it is still that day. They follow anyone who seems to know the way. One, Davit, is the old woman’s husband.
          threat: {rank: 1, number: 3}
        boss:
          who: Foreman Gault
          at: hub
          look: A red-eyed man with an axe, and a thorn bough for a staff.
          text: He blazes a mark <spot>, beside hundreds of others.
          wants: to finish the job
          manner: Has guessed about the years, and gone mad. He attacks anyone who wants his staff, or speaks of apology.
          threat: {rank: 3}
      things:
      - at: deep
        text: The thorn’s stump stands <spot>, bleeding, with one bud on it.
        rumour: It began with a tree, at <where>.
      uses:
      - A hank of red wool lies <nook>, enough for two paths.
      - A bull [threat 4] has been lost here for days. It cannot see anyone whose coat is turned.
      - The crew’s pay [worth 3] hangs <spot>, in thorns that close on a hand [harm 2 dodge].
      levers:
      - at: side
        text: The crew’s fire burns <spot>, with thorn logs on it. One is still green, and would graft as well as Gault’s staff.
        snag: It must be pulled from the flames [harm 1 dodge], and screams, which brings the keeper.
        rumour: The crew lit their fire at <where>.
      - at: near
        text: A can of lamp oil lies <nook>. It would burn the stump out, and end the spell by force.
        snag: All the lost years then fall on the crew at once. The keeper fights to the death.
        rumour: The foreman had a second plan, and left it at <where>.
      secrets:
      - at: side
        text: A bundle of letters lies <nook>, thrown in over the years. Davit’s children are dead, and the last is signed in a shaking hand.
        out: With the way open, the keeper offers to put the years back, for the crew alone. Then the old woman’s life, and her second family, will never have been.
        end: If the years are put back, nobody is waiting outside, and the party was never paid.
        rumour: Things thrown in from outside fetch up at <where>.
      steps:
      - text: A year passes outside. Gault goes hunting for whoever is moving his marks.
        move: {boss: near}
      - text: The keeper goes looking for axes, and thorns spring up behind him [harm 1 dodge].
        move: {keeper: hub}
      - text: The bud swells. Gault drives the crew to the stump, to dig it out, and the keeper follows.
        move: {boss: deep, crew: deep, keeper: deep}
      - text: The thorn flowers. Those inside come out in a hundred years, as dust.
        move: {crew: gone, boss: gone}
      gate:
        text: Blackthorn has grown across this way. It bleeds if cut, and strikes back [harm 2 dodge].
        ways: Ask its pardon, crawl under unarmed, or leave an axe as a gift.
      wandering:
      - The party meets itself, from behind, and one of those [threat 2] turns round.
      - A lost soldier [threat 3] from some older war takes them for the enemy.
      - A whole winter passes in a minute [harm 1 endure].
      errands:
      - goal: a haw from the tree
        lead: A thrush flies in, with something red.
        text: One berry lies <spot>, in the nest of a great shrike [threat 2]. Planted by the stump, it pays the debt in a single round.
      - goal: the surveyor
        lead: A measuring chain leads in, rusted through.
        text: The surveyor hangs <spot>, alive, in a cage of thorns [harm 2 dodge]. If he begs pardon at the stump, the keeper does not fight.
      ends:
      - If the thorn is paid, the party comes out one year late for each step played. The savings [worth 2] are still good.
      - Davit does not know his wife. She had expected that.
