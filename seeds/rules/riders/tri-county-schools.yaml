kind: rider
title: "Rider: Tri-County Schools Cooperative"
plans: [PPO, HMO]
groups: [G58316, G58361]
self_funded: [G58316]
provisions:
  - { covers: infertility }
  - { covers: genetic_testing }
  - { covers: bariatric, from: 2026-09-01 }
  - { limits: rehabilitation, visits: 16 }
  - { limits: home_care, visits: 50 }
sections:
  The account: >
    The cooperative buys health coverage for teachers, aides, drivers and kitchen staff in a number of school districts,
    and for the staff of an online academy who live in several states. The larger districts pool their money and bear
    their own claims. The smaller ones could not absorb a bad year, and buy insurance. Each arrangement has its own group
    number. A committee of superintendents and staff representatives sets one schedule of benefits for all, and reviews
    it each spring for the school year that follows.
  Starting a family: >
    The workforce is young, and districts compete for new graduates. A survey found that help with fertility mattered
    more to recruits than a lower deductible, and the committee bought the benefit on that evidence. It is open to
    employees and their partners alike. The rider sets no lifetime maximum and no waiting period. The clinical conditions
    are those of the medical policy for each procedure. Fees for donors, storage or surrogacy are not medical services to
    the member, and are not sent to the plan for authorization.
  Genetic tests: >
    Laboratory genetics was added at the same time, so that families on either product would be treated alike. The
    committee had heard from parents of children with unexplained delays, who had found that the answer depended on which
    card they held. The benefit is not confined to children or to pregnancy. Kits that are sold directly to the public
    are not ordered by a clinician, and fall outside it. Where a policy asks for counseling or for a particular family
    history, the rider leaves that requirement standing.
  A benefit still to come: >
    The committee has voted to cover operations for obesity from the start of the next school year. The vote was reported
    in the staff newsletter without the date, and some employees have already seen surgeons. Their consultations are
    general medical care. For an operation planned before the provision begins, this rider is silent, and the answer is
    whatever the member's contract and state would give without it. The benefits office has declined to make early
    exceptions, since it could not offer them to everyone.
  Visits: >
    The cooperative employs its own athletic trainers and offers a video exercise program at no charge. In return it
    chose a smaller allowance of outpatient therapy than either standard contract has. A rider can lower a limit as well
    as raise one, and this one does. It went the other way on care at home, after several staff members had to take
    unpaid leave to nurse a child. Although the cooperative budgets by the school year, the plan counts visits by the
    calendar year, as it does for every account.
  Summer and changes of district: >
    Staff who are paid over ten months stay enrolled through the summer. A teacher who moves between member districts
    keeps the same benefits, but may pass from the pooled group to the insured one or back. That can matter, because
    state law reaches only one of them. The enrollment department gives notice of such a change. Services that a school gives a
    pupil under an education plan are not claims on this contract, and are not counted against any allowance.
