import{c as ee}from"./with-awards.js?{edition}";import{b as me,d as le,e as ue,g as fe,h as pe,i as de,j as $e,k as mt,l as he}from"./with-events.js?{edition}";import{B as Tt,Ba as Lt,Bb as U,C as G,D as xt,Da as Ft,E as At,Ea as Pt,F as H,Fa as Gt,G as W,Hb as j,Ib as ne,Kb as oe,L as Mt,Lb as z,Mb as se,N as at,Na as N,Nb as K,Ob as re,P as wt,Pb as ie,Q as M,Qa as Ht,Qb as ae,Ra as Wt,Rb as ce,Ua as qt,Va as Jt,Y as Ct,_ as It,aa as Nt,d as a,e as E,ea as Rt,f as g,fa as k,g as S,h as it,i as b,ia as Bt,ib as Ut,j as L,l as bt,la as Dt,nb as jt,ob as zt,pb as Kt,qb as Qt,r as Ot,rb as Vt,s as Et,sb as J,u as _t,ub as ct,v as f,va as q,vb as Xt,wb as Yt,xa as I,xb as Zt,ya as _,yb as te,z as v}from"./page.js?{edition}";var lt=new Map;function R(t){var r;let e=(r=t==null?void 0:t.languages)==null?void 0:r.find(s=>s!==G.language&&s in Tt),[,n]=g({});S(()=>{!e||lt.has(e)||bt(e).then(s=>(lt.set(e,s),n({})),()=>{})},[e,t==null?void 0:t.revision]);let o=e&&lt.get(e);return o?{language:e,say:s=>_t(o,s)}:void 0}function T({server:t,link:e="./",code:n,words:o=f("tv.join")}){return Ht(W(t,e))?a`<div class="join-code"><${Wt} /></div>`:a`
    <div class="join-code">
      <${qt} link=${W(t,e)} />
      <p>
        <span class="quiet">${o}</span>
        <strong>${W(t,"./").replace(/^http:\/\/|\/$/g,"")}</strong>
        <${Jt} server=${t} />
        <span class="code">${n}</span>
      </p>
    </div>
  `}function ut({table:t,game:e,percents:n}){let{board:o,view:r,story:s}=t,i=r.seats.map((c,l)=>{var d,p;let m=(d=c.out)!=null?d:c.lent&&"lent",u=l===((p=e.decision)==null?void 0:p.seat);return a`<li
      class=${E({[`colour-${r.colours[l]}`]:!0,active:u,out:c.out})}
    >
      <div class="runner">
        ${l===s.leader&&a`<${ct} name="crown" label=${f("broadcast.leads")} />`}
        <${_} name=${v(c)} />
        ${m&&a`<small>${f(`players.${m}`)}</small>`}
        ${n&&a`<b title=${f("study.chances")}>${n[l]}%</b>`}
        <${ft} items=${e.rucksacks[l]} />
      </div>
      <${Be} board=${o} team=${e.explorers[l]}
        ><${k} of=${r} seat=${l}
      /><//>
    </li>`});return a`<div class="race">
    <svg class="shore" viewBox="0 0 10 80" preserveAspectRatio="none" aria-hidden="true">
      <path d=${ge} />
    </svg>
    <svg class="shore east" viewBox="0 0 10 80" preserveAspectRatio="none" aria-hidden="true">
      <path d=${ge} />
    </svg>
    <p aria-hidden="true"><span>${f("board.west")}</span><span>${f("board.east")}</span></p>
    <ul>
      ${i}
    </ul>
  </div>`}var ge="M-1-1H9Q10.2 6 9.2 12T9.4 25 9 38 9.5 51 9 64 9.4 81H-1z";function ft({items:{rope:t=0,fish:e=0}={},size:n=t+e}){let o=Array.from({length:n},(r,s)=>{let i=s<t?"rope":s<t+e&&"fish";return a`<span>${i&&a`<${Rt} name=${i} label=${f(`item.${i}`)} />`}</span>`});return a`<span class="kit">${o}</span>`}function Be({board:t,team:e,children:n}){let o=Math.max(...Object.values(t.hexes).map(({x:c})=>c)),r=e.map(c=>t.hexes[c]).sort((c,l)=>c.x-l.x),s=r.filter(({kind:c})=>c==="camp").length,i=r.map(({kind:c,x:l},m)=>{let u=r.slice(0,m).filter(h=>h.x===l).length,d=r.filter(h=>h.x===l).length,p={"--along":l/o,"--aside":u-(d-1)/2};return a`<span
      key=${m}
      class=${E({arrived:c==="camp",afloe:l>0&&l<o})}
      style=${p}
      >${n}</span
    >`});return a`<div class="lane" role="img" aria-label=${f("players.home",{count:s})}>
    <i /><${ct} name="camp" />${i}
  </div>`}var O=({kind:t="",children:e})=>a`<main class="studio studio-${t}"><${I} />${e}</main>`;function w(t){let[e,n]=g(0);return S(()=>{let o=setInterval(()=>n(r=>r+1),t*1e3);return()=>clearInterval(o)},[]),e}function B(t,e,n){let o=Math.max(Math.ceil(t.length/e),1),r=s=>Math.ceil(s*t.length/o);return t.slice(r(n%o),r(n%o+1))}var F=[{topic:"goal",steps:[]},{topic:"drift",steps:["drift F2 S"]},{topic:"move",steps:["move F4 E5 D4 C4"]},{topic:"bear",steps:["divert S"]},{topic:"flee",steps:["move C6 D6"]},{topic:"rotate",steps:["end","rotate D6 cw"]},{topic:"fish",steps:["fish"]},{topic:"win",steps:["end","move C4 B4 A4"]}],ye=6500,Se=["A2","B7"],De={turn:0,floes:{F2:{id:2,turned:4},C4:{id:1,turned:0},B4:{id:3,turned:0},C6:{id:4,turned:3},D6:{id:5,turned:0},G6:{id:8,turned:0},H4:{id:11,turned:1},I6:{id:6,turned:2}},items:{C4:{bear:1},G6:{rope:1},I6:{fish:1}},explorers:[["A3","A7","F2"],["C6","H4","J6"]],rucksacks:[{rope:1,fish:2},{rope:1,fish:0}],discards:[]},ve=t=>({players:["1","2"],position:De,steps:F.slice(0,t+1).flatMap(({steps:e})=>e),rules:2,board:"chukchi"});var Q=[];function V({client:t,second:e}){let n=w(ye/1e3),[o,r]=g(-1);return S(()=>{let s=(o+1)%F.length;if(Q[s])return r(s);t.query({type:"rehearse",scene:ve(s)}).then(i=>{var c,l;i.type==="rehearsal"&&(Q[s]={...i,board:(l=(c=Q[0])==null?void 0:c.board)!=null?l:i.board},r(s))})},[n]),a`<figure class="sample" aria-label=${f("primer.title")}>
    ${o>=0&&a`<${Le} ...${{beat:o,second:e}} />`}
  </figure>`}function Le({beat:t,second:e}){var p,h;let[{board:n,view:o,steps:r},{topic:s}]=[Q[t],F[t]],{game:i,colours:c}=o,l=L(()=>r.slice(-1),[r]),[m,u,d]=[(h=(p=l[0])==null?void 0:p.seat)!=null?h:0,Fe(n),()=>f(`sample.${s}`)];return a`
    <div class="sample-board">
      <div class="board" style=${{"--shape":u.width/u.height}}>
        <${N} key=${t===0} ...${{board:n,game:i,colours:c,latest:l,sight:u}}>
          <${j} ...${{board:n,colours:c}} steps=${l} />
        <//>
      </div>
      <h2>
        ${f("primer.title")}${e&&a` · <span lang=${e.language}>${e.say(()=>f("primer.title"))}</span>`}
      </h2>
    </div>
    <figcaption data-topic=${s}>
      <span class="holding">
        <${k} of=${o} seat=${m} />
        <${ft} size=${n.rucksack_size} items=${i==null?void 0:i.rucksacks[m]} />
      </span>
      <p key=${s}>
        <span>${d()}</span>
        ${e&&a`<span lang=${e.language}>${e.say(d)}</span>`}
      </p>
      <i class="progress" style=${{width:`${100*(t+1)/F.length}%`}} />
    </figcaption>
  `}function Fe(t){let[e,n]=Se.map(o=>wt(t,o).y);return{...M(t),y:e-at*.2,height:n-e+at*.3}}function X({client:t,server:e,view:n}){let o=(n==null?void 0:n.status)==="open"?n:void 0,r=R(o);return a`
    <main class="gathering">
      <${I}><h1>${f("title")}</h1><//>
      <${T} server=${e} code=${o==null?void 0:o.code} link=${o&&H(o.code)} />
      ${o?a`<${Pe} view=${o} />`:a`<p class="gathered quiet">${f("tv.idle")}</p>`}
      <${V} client=${t} second=${r} />
    </main>
  `}function Pe({view:t}){let e=t.seats.filter(({kind:n})=>n==="empty").length;return a`<section class="gathered">
    <h2 aria-live="polite">${f(e?"broadcast.room":"broadcast.ready",{count:e})}</h2>
    <ul>
      ${t.seats.map((n,o)=>a`<li key=${`${o} ${n.name}`} class=${n.kind}>
            <${k} of=${t} seat=${o} /><${_} name=${v(n)} />
          </li>`)}
    </ul>
  </section>`}function Y({table:t,rewind:e,called:n}){let{view:o}=t,[r,s,i]=[J(t,e),R(o),Date.now()];function c(){if(e!=null&&e.past&&r)return zt(o,r);let m=Kt(t,i);return n===void 0||!["play","turn"].includes(m.kind)?m:{text:f("caption.call",{name:v(o.seats[n])}),kind:"call",seat:n}}let l=c();return a`<${Xt} key=${l.text} ...${{view:o,caption:l}}>
    ${s&&a`<bdi lang=${s.language}>${s.say(c).text}</bdi>`}
  <//>`}function Z({client:t,server:e,code:n,...o}){let r=Bt(t,n,!0),s=r==null?void 0:r.view.game;return a`<div class="television">
    ${s?a`<${Ge} ...${{client:t,server:e,table:r,game:s,...o}} />`:a`<${X} ...${{client:t,server:e}} view=${r==null?void 0:r.view} />`}
    ${s&&a`<${Ft} table=${r} />`}
  </div>`}function Ge({client:t,server:e,table:n,game:o,heading:r,join:s}){var vt,kt;let{board:i,view:c,steps:l,story:m}=n,{colours:u,figures:d,result:p}=c;Vt(t,n),K(n);let[h,D]=[re(t,c),R(c)],[x,P]=g(xt().has("chances")),ot=!p&&t.may("analyse")&&a`<${Dt}
      glyph="percent"
      label=${f("study.chances")}
      aria-pressed=${x}
      onClick=${()=>P(!x)}
    />`,A=ce(t,n),[$,{past:y}]=[J(n),A],C=y?l.slice(y.step_count-1,y.step_count):n.latest,st=y?C:p||$||!m.deed?[]:[m.deed],{width:rt,height:Re}=M(i);return a`
    <main
      class=${E({broadcast:!0,bilingual:D,over:p})}
      style=${{"--shape":rt/Re}}
      data-revision=${c.revision}
      data-stakes=${(vt=jt(n))==null?void 0:vt.goal}
    >
      <div class="pitch">
        <div class="board">
          <${N} ...${{board:i,colours:u,figures:d,latest:C}} game=${(kt=y==null?void 0:y.game)!=null?kt:o}>
            <${j} ...${{board:i,colours:u}} steps=${st} />
            <${U} ...${{table:n,rewind:A}} />
          <//>
        </div>
      </div>
      <section class="desk">
        <${I} rules=${c.options.rules} tools=${[a`<${ie} />`,ot]}
          >${r!=null?r:a`<h1>${f("title")}</h1>`}<//
        >
        <h2 class="on-air" aria-live="polite"><${Y} ...${{table:n,rewind:A,called:h}} /></h2>
        ${p?a`<div class="verdict">
                <p class="quiet">${Lt(c)[1]}</p>
                <${Zt} rows=${te(c)} />
                <${ee} ...${{table:n,second:D}} />
              </div>`:a`<${x?We:ut} ...${{client:t,table:n,game:o}} />`}
        <footer>
          ${p?a`<${Yt} ...${{table:n,rewind:A}} />`:a`<${He} ...${{client:t,table:n,game:o}} />`}
          ${s!=null?s:a`<${T}
              server=${e}
              link=${p?void 0:H(c.code,!0)}
              words=${p?void 0:f("broadcast.watch")}
            />`}
        </footer>
        <${z} table=${n} />
      </section>
      ${$&&(p==null?void 0:p.winner)!==void 0&&a`<${oe} colour=${u[p.winner]} />`}
    </main>
  `}function He({client:t,table:{view:e},game:{decision:n,turn:o,setup:r}}){var l;let s=(l=n==null?void 0:n.seat)!=null?l:o,i=r?void 0:s===o?(o+1)%e.seats.length:o,c=m=>[!e.online.includes(m)&&!e.seats[m].lent&&a`<small>${f("players.away")}</small>`,e.clocks&&!e.seats[m].level&&a`<${Pt} clocks=${e.clocks} seat=${m} now=${()=>t.now()} />`];return a`<dl class="order-of-play">
    ${Object.entries({now:s,next:i}).map(([m,u])=>u!==void 0&&a`<div class=${m}>
          <dt>${f(`broadcast.${m}`)}</dt>
          <dd>
            <${k} of=${e} seat=${u} /><${_}
              name=${v(e.seats[u])}
            />${m==="now"&&c(u)}
          </dd>
        </div>`)}
    ${e.last_round&&a`<div class="last-round">
        <dt>${f("event.last_round")}</dt>
        <dd />
      </div>`}
  </dl>`}function We({client:t,table:e,game:n}){var r,s,i;let o=(s=(r=ae(t,e))==null?void 0:r.standings)!=null?s:[];return a`<${ut}
    ...${{table:e,game:n}}
    percents=${(i=o[o.length-1])==null?void 0:i.percents}
  />`}var pt=class{table=null;constructor(e,n,o){let r=s=>{var c;let i=this.table;s.type==="welcome"?this.link.askOnce({type:"watch",table:n}):s.type==="snapshot"?(this.table=Ct(s,i,!0),this.link.askOnce({type:"tune_in",table:n})):i&&(this.table=(c=It(i,s))!=null?c:(this.link.restart(),i)),this.table!==i&&o()};this.link=new Nt(e,r,()=>{})}};function ke(t,e){let n=b(new Map).current,[,o]=g({});return S(()=>{for(let[r,s]of n)e.includes(r)||(s.link.close(),n.delete(r));for(let r of e)n.has(r)||n.set(r,new pt(t,r,()=>o({})))},[e.join()]),S(()=>()=>n.forEach(({link:r})=>r.close()),[]),e.map(r=>{var s,i;return(i=(s=n.get(r))==null?void 0:s.table)!=null?i:null})}var qe=[.4,.45,.5,.55,.6,.65],Je=1.15,[Ue,je]=[7e3,35];function be(t,{width:e,height:n},o){let r={x:0,y:0,width:e,height:n},s=qe.map(m=>{let u=Math.min(e*m,n*o),d=dt(t-1,{...r,x:u,width:e-u},o);return[...dt(1,{...r,width:u},o),...d]}),i=m=>m.reduce((u,d)=>u+d.width*d.height,0),c=dt(t,r,o),[l]=s.sort((m,u)=>i(u)-i(m));return t>2&&i(l)>i(c)*Je?l:c}function dt(t,e,n){let o=m=>Math.min(e.width/m,e.height/Math.ceil(t/m)*n),r=Array.from({length:t},(m,u)=>u+1),[s]=r.sort((m,u)=>o(u)-o(m)||m-u),[i,c,l]=[o(s),o(s)/n,Math.ceil(t/s)];return Array.from({length:t},(m,u)=>{let d=Math.floor(u/s),p=Math.min(s,t-d*s);return{x:e.x+(e.width-p*i)/2+(u%s+.02/2)*i,y:e.y+(e.height-l*c)/2+(d+.02/2)*c,width:i*(1-.02),height:c*(1-.02)}})}function Oe(t,e,n){let[o]=Object.keys(t).sort((r,s)=>t[s]-t[r]);return e&&e.code in t&&t[o]-t[e.code]<=(n<e.since+Ue?je:0)?e:o===void 0?void 0:{code:o,since:n}}var ze=12,Ke=20,[Ee,Qe]=[15,4.1],Ve=500,Xe=matchMedia("(prefers-reduced-motion: reduce)");function tt({url:t,codes:e,title:n,children:o}){var A;let r=w(1),s=B(e,ze,Math.floor(r/Ke)),i=ke(t,s).flatMap($=>$!=null&&$.view.game?$:[]),c=b(null),[l,m]=g({width:0,height:0});it(()=>{var C;let{clientWidth:$=0,clientHeight:y=0}=(C=c.current)!=null?C:{};($!==l.width||y!==l.height)&&m({width:$,height:y})},[r]);let u=Date.now(),d=Object.fromEntries(i.map($=>[$.view.code,Qt($,u)])),p=b(void 0);p.current=Oe(d,p.current,u);let h=i.find(({view:$})=>{var y;return $.code===((y=p.current)==null?void 0:y.code)}),D=Math.max(...i.map(({board:$})=>1/_e($)),0)||1,x=L(()=>be(s.length,l,1/(D+Qe/Ee)),[s.length,l,D]),P=h&&x[0].width>((A=x[1])==null?void 0:A.width)?s.indexOf(h.view.code):0,ot=$=>x[$===P?0:$===0?P:$];return a`
    <div class="wall" ref=${c}>
      ${s.map(($,y)=>{let st={table:i.find(({view:rt})=>rt.code===$),title:n($),box:ot(y)};return a`<${Ze} key=${$} ...${st} lit=${$===(h==null?void 0:h.view.code)} />`})}
    </div>
    <footer class="strip">
      ${h?a`<${Ye} key=${h.view.code} table=${h} title=${n(h.view.code)} />`:a`<div class="spoken-of" />`}
      ${o}
    </footer>
  `}function Ye({table:t,title:e}){return K(t),a`<div class="spoken-of">
    <b class="label">${e}</b><${Y} table=${t} />
  </div>`}function Ze({table:t,title:e,box:n,lit:o}){let r=tn(n),{x:s,y:i,width:c,height:l}=n,m={left:s,top:i,width:c,height:l,fontSize:c/Ee},u=Object.entries(m).map(([p,h])=>[p,`${h}px`]),d=L(()=>t&&a`<${en} ...${{table:t,lit:o}} />`,[t,o,G.language]);return a`<section
    ref=${r}
    class=${E({tile:!0,lit:o,over:t==null?void 0:t.view.result})}
    style=${Object.fromEntries(u)}
    aria-label=${e}
  >
    <header>
      <b class="label">${e}</b>
      ${(t==null?void 0:t.view.last_round)&&!t.view.result&&a`<b class="caution">${f("event.last_round")}</b>`}
    </header>
    ${d}
  </section>`}function tn(t){let[e,n]=[b(null),b(t)];return it(()=>{var c;let{x:o,y:r,width:s}=n.current;if(n.current=t,!s||Xe.matches||o===t.x&&r===t.y&&s===t.width)return;let i=`translate(${o-t.x}px, ${r-t.y}px) scale(${s/t.width})`;(c=e.current)==null||c.animate({transform:[i,"none"]},{duration:Ve,easing:"ease"})},[t]),e}function en({table:t,lit:e}){let{board:n,view:o,latest:r}=t,{game:s,places:i,colours:c,figures:l}=o;return s?a`
    <div class="board" style=${{"--shape":_e(n)}}>
      <${N} ...${{board:n,game:s,colours:c,figures:l,latest:r}} plain>
        ${e&&a`<${U} table=${t} />`}
      <//>
    </div>
    <ul class=${o.seats.length>2?"":"pair"}>
      ${o.seats.map((m,u)=>{var p;let d=i?i[u]===1:u===((p=s.decision)==null?void 0:p.seat);return a`<li class=${E({active:d,out:m.out})}>
          <${k} of=${o} seat=${u} /><${_} name=${v(m)} boxed />
          ${i?a`<b>${f(`place.${i[u]}`)}</b>`:a`<${Ut} board=${n} team=${s.explorers[u]} />`}
        </li>`})}
    </ul>
    <${z} table=${t} aside />
  `:null}var _e=t=>M(t).width/M(t).height;var[Te,nn,on]=[12,40,6],[sn,rn]=[10,20],an=8,xe=8,cn=1e4;function $t({client:t,server:e,code:n}){var m;let o=(m=q(t,n))==null?void 0:m.view,r=mn(o);if(!o)return a`<${O} />`;let[s,i]=[At(n),f("event.scan")],c=a`<${T} ...${{server:e,code:n,link:s,words:i}} />`,l={client:t,server:e,view:o,join:c};return o.status==="open"?a`<${ln} ...${l} />`:r.length>0?a`<${un} ...${l} live=${r} />`:a`<${fn} ...${l} />`}function mn(t){var l;let[e,n]=[b(new Map).current,g({})[1]],{tables:o=[]}=(l=t==null?void 0:t.played[t.played.length-1])!=null?l:{},r=Date.now();for(let m of o)t!=null&&t.pairings[m].over?e.get(m)===1/0&&e.set(m,r):e.set(m,1/0);let s=m=>{var u;return((u=e.get(m))!=null?u:-1/0)+cn},i=o.filter(m=>r<s(m)&&!(t!=null&&t.pairings[m].deleted)),c=Math.min(...i.map(s));return S(()=>{let m=c<1/0?setTimeout(()=>n({}),c-r+50):void 0;return()=>clearTimeout(m)},[c]),i}function ln({client:t,view:e,join:n}){let o=B(e.order,nn,w(xe)),r=e.order.length>sn;return a`<${O} kind="welcome check-in">
    <header>
      <h1><bdi>${e.name}</bdi></h1>
      <p class="quiet">${ue(e)}</p>
    </header>
    ${n}
    <div class="how">
      <h2>
        ${o.length>0?f("event.entrants",{count:e.order.length}):f("tv.nobody")}
      </h2>
      <ul class="checked-in ${r?"many":""}">
        ${o.map(s=>a`<li key=${s}><bdi>${v(e.entrants[s])}</bdi></li>`)}
      </ul>
      ${e.order.length<=rn&&a`<${V} client=${t} />`}
    </div>
  <//>`}function un({client:t,server:e,view:n,join:o,live:r}){let{tables:s,final:i}=n.played[n.played.length-1],c=i?f("event.final"):f("event.round_of",{round:n.played.length,total:n.rounds}),l=a`<div class="round-of">
    <bdi>${n.name}</bdi><b>${c}</b><${Gt} ...${{client:t,view:n}} />
  </div>`;if(r.length===1){let[d]=r;return a`<${Z} key=${d} ...${{client:t,server:e,code:d,heading:l,join:o}} />`}let m=d=>f("event.table",{number:s.indexOf(d)+1}),u=n.played.length>1&&fe(n)&&r.length<=an;return a`<${O} kind="boards ${u?"with-leaders":""}">
    <h1 class="unseen">${n.name}</h1>
    <${tt} url=${t.url} codes=${r} title=${m}>${l}${o}<//>
    ${u&&a`<aside><${mt} view=${n} numbers=${n.order.slice(0,Te)} /></aside>`}
  <//>`}function fn({view:t,join:e}){let[n,o]=[w(xe),t.status==="finished"],r=B(t.draft,on,n),s=pe(t).length>0?f("tv.final_next"):f("event.draft");return a`<${O} kind="interval">
    <header>
      <h1><bdi>${t.name}</bdi></h1>
      <p class="quiet">${le(t)}</p>
    </header>
    <section class="next">
      <h2>${o?de(t):r.length>0?s:f("event.start.waiting")}</h2>
      ${o?t.played.length>0&&a`<${he} view=${t} />`:a`<${me} view=${t} shown=${r} role=${{}} may=${()=>!1} />`}
      ${t.tie&&!o&&a`<p>${$e(t)}</p>`}
    </section>
    <aside>
      <${mt} view=${t} numbers=${B(t.order,Te,n)} />
      ${!o&&e}
    </aside>
  <//>`}var[St,ht]=[60,3600],[Ae,pn]=[12,St],[gt,et]=[3*ht,12*ht],Me=5*St,dn=2*St,$n=["nothing","old news","an idle event","a table left alone","bots' result","bots","one person's result","one person","an empty event","somebody gathering","an event with entrants","people's result","people gathering","a podium","people","an event filling","a moment of glory","an event under way","a new podium"],hn=t=>$n.indexOf(t);function we({tables:t,events:e},n){let o=e.map(({code:l})=>l),r=t.filter(({event:l=""})=>!o.includes(l)),s=(l,m,...u)=>({programme:m,merits:[hn(l),...u]}),i=[s("nothing",{tables:[]},1/0),...e.map(l=>{let{code:m,entrants:u,idle_seconds:d}=l,p=yn(l,t,m===n.event);return s(p,{event:m,tables:[]},u,+(m===n.event),-d)}),...r.flatMap(l=>{let{code:m,status:u,idle_seconds:d}=l,p=n.tables.includes(m);if(u==="finished"&&!p)return[];let h=u==="open"?[m]:gn(r,l,n);return s(yt(l),{tables:h},0,+p,-d)})],c=(l,m)=>{var u;return(u=l.map((d,p)=>d-m[p]).find(Boolean))!=null?u:0};return i.reduce((l,m)=>c(m.merits,l.merits)>0?m:l).programme}var Ce=(t,e)=>!!(e&&e.status!=="open")&&(t.idle_seconds>=Ae||(e==null?void 0:e.status)==="finished");function gn(t,e,n){let o=yt(e);if(e.result&&o!=="a moment of glory")return[e.code];function r(s){let[i,c]=[yt(s),n.tables.includes(s.code)];return s.status!=="playing"?c&&i==="a moment of glory":e.result?c:i===o||c&&i!=="nothing"&&nt(s)===nt(e)}return t.filter(r).sort((s,i)=>s.number-i.number).map(({code:s})=>s)}var nt=({seats:t})=>Math.min(t.filter(({kind:e})=>e==="person").length,2);function yt(t){let{status:e,attended:n,result:o,idle_seconds:r}=t,s=(...c)=>c[nt(t)];return e==="finished"?(o==null?void 0:o.reason)==="closed"||r>=et?"nothing":r>=gt?"old news":r<Ae?"a moment of glory":s("bots' result","one person's result","people's result"):!n&&r>=dn?"nothing":!(n||e==="playing"&&nt(t)>1)||r>=Me?"a table left alone":e==="playing"?s("bots","one person","people"):s("bots","somebody gathering","people gathering")}function yn({code:t,status:e,entrants:n,idle_seconds:o},r,s){if(e==="finished")return!s||o>=et?"nothing":o<pn?"a new podium":o<gt?"a podium":"old news";let i=o<ht/2;if(e==="playing"){let c=r.filter(l=>l.event===t&&l.status==="playing");return i||c.some(l=>l.idle_seconds<Me)?"an event under way":o>=et?"nothing":o<gt?"an event with entrants":"an idle event"}return n>1&&i?"an event filling":n>0&&o<et?"an event with entrants":i?"an empty event":"an idle event"}var Sn=4e3,vn=50;function Ne(t,e,n){let[o,r]=g(void 0),[s,i]=g(0),[c]=g({busy:!1,again:!1});S(()=>{let m=setTimeout(()=>i(u=>u+1),Sn);return c.busy?c.again=!0:t.connected&&l(),()=>clearTimeout(m)},[e,s]);async function l(){Object.assign(c,{busy:!0,again:!1});let m=n&&await kn(t,o==null?void 0:o.tables[0],n)||await bn(t);m&&JSON.stringify(m)!==JSON.stringify(o)&&r(m),c.busy=!1,c.again&&i(u=>u+1)}return o}async function kn(t,e,n){let o=async i=>i?(await t.tables({codes:[i]})).tables[0]:void 0,r=await o(n);if(!r)return;let s=e!==n&&await o(e)||r;for(;;){let i=await o(s.rematch);if(!i||!Ce(s,i))return{tables:[s.code]};s=i}}async function bn(t){var i;let e=On(),n=await Promise.all([t.query({type:"list_tables",status:"open"}),t.query({type:"list_tables",status:"playing"}),t.query({type:"find_tables",codes:e.tables.slice(0,vn)}),t.query({type:"list_events"}),...e.event?[t.query({type:"list_events",finished:!0})]:[]]);if(n.some(({type:c})=>c==="refused"))return;let o=Ie(n.flatMap(c=>c.type==="tables"?c.tables:[])),r=Ie(n.flatMap(c=>c.type==="events"?c.events:[])),s=we({tables:o,events:r},e);return Et("tv",`${(i=s.event)!=null?i:""}:${s.tables}`),s}function On(){var n;let[t,e=""]=((n=Ot("tv"))!=null?n:"").split(":");return{event:t||void 0,tables:e.split(",").filter(Boolean)}}var Ie=t=>[...new Map(t.map(e=>[e.code,e])).values()];function En({client:t,state:{server:e,lobbyEdition:n},pinned:o,event:r}){var i;Mt(f("title")),ne(!0),S(se,[]);let s=(i=q(t,r,0))==null?void 0:i.refused;return e?r&&!s?a`<${$t} key=${r} ...${{client:t,server:e}} code=${r} />`:a`<${_n}
        key=${o}
        ...${{client:t,server:e,pinned:o}}
        edition=${n}
      />`:a`<${O}><h1>${f("title")}</h1><//>`}function _n({client:t,server:e,pinned:n,edition:o}){let r=Ne(t,o,n);if(!r)return a`<${O} />`;let{event:s,tables:i}=r;return s?a`<${$t} key=${s} ...${{client:t,server:e}} code=${s} />`:i.length===0?a`<div class="television"><${X} ...${{client:t,server:e}} /></div>`:i.length===1?a`<${Z} key=${i[0]} ...${{client:t,server:e}} code=${i[0]} />`:a`<${O} kind="boards">
    <h1 class="unseen">${f("title")}</h1>
    <${tt} url=${t.url} codes=${i} title=${String}><${T} server=${e} /><//>
  <//>`}export{En as Television};
