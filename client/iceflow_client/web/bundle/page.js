var Bm=Object.defineProperty;var Ia=e=>{throw TypeError(e)};var Om=(e,t,n)=>t in e?Bm(e,t,{enumerable:!0,configurable:!0,writable:!0,value:n}):e[t]=n;var Re=(e,t,n)=>Om(e,typeof t!="symbol"?t+"":t,n),kr=(e,t,n)=>t.has(e)||Ia("Cannot "+n);var _=(e,t,n)=>(kr(e,t,"read from private field"),n?n.call(e):t.get(e)),P=(e,t,n)=>t.has(e)?Ia("Cannot add the same private member more than once"):t instanceof WeakSet?t.add(e):t.set(e,n),F=(e,t,n,o)=>(kr(e,t,"write to private field"),o?o.call(e,n):t.set(e,n),n),b=(e,t,n)=>(kr(e,t,"access private method"),n);var Mr=(e,t,n,o)=>({set _(s){F(e,t,s,n)},get _(){return _(e,t,o)}});var Z,Oa,Lm,ze,Sr,os,La,ts,Ta,Ir,Er,Da,ro=Symbol.for("pv"),ss={},rs=[],Tm=/^m(i|n|o|s|text|space)$/,Br=Array.isArray,Or=rs.slice,Ze=Object.assign;function Ve(e){e&&e.parentNode&&e.remove()}function Na(e,t,n){var o,s,r,i={},a=arguments.length;for(r in t)r=="key"?o=t[r]:r=="ref"&&typeof e!="function"?s=t[r]:i[r]=t[r];return a>2&&(i.children=a>3?Or.call(arguments,2):n),so(e,i,o,s,null)}function so(e,t,n,o,s){var r={type:e,props:t,key:n,ref:o,__k:null,__:null,__b:0,__e:null,__c:null,constructor:ro,__v:s||++Oa,__i:-1,__u:0};return!s&&Z.vnode&&Z.vnode(r),r}function is(e){return e.children}function es(e,t){this.props=e,this.context=t,this.__g=0}function Je(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&Je(e.__,e.__i+1)}function Cr(e){(8&e.__g||(e.__g|=8,ze.push(e),os++))&&Sr==Z.debounceRendering||((Sr=Z.debounceRendering)||queueMicrotask)(Ra)}function Ra(){try{for(var e,t,n,o,s,r,i,a=1;ze.length;)if(Z.__k&&Z.__k(),ze.length>a&&ze.sort(La),e=ze.shift(),a=ze.length,e&&8&e.__g&&(s=e.__P)&&(o=(t=e.__v).__e,r=[],i=[],(n=Ze({constructor:ro},t)).__v=t.__v+1,Z.vnode&&Z.vnode(n),Tr(s,n,t,e.__n,s.namespaceURI,32&t.__u?[o]:null,r,o||Je(t),32&t.__u,i),n.__v=t.__v,n.__.__k[n.__i]=n,Fa(r,n,i),t.__=t.__e=null,n.__e!=o))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(c){return c&&(n.__e=c.__e)})}finally{(os=ze.length)&&(Sr||queueMicrotask)(Ra)}}function za(e,t,n,o,s,r,i,a,c,f,u){var m,p,h,$,A,w,y,v=o.__k||rs;for(Br(t)||(t=[t]),c=Dm(n,t,v,c,w=t.length),m=0;m<w;m++)(h=n.__k[m])!=null&&(p=~h.__i&&v[h.__i]||ss,h.__i=m,y=Tr(e,h,p,s,r,i,a,c,f,u),$=h.__e,(p.ref!=h.ref||8&p.__u)&&(p.ref&&Dr(p.ref,null,h,p),h.ref&&u.push(h.ref,h.__c||$,h)),A=A||$,!(4&h.__u)||h.__v&&c&&c==p.__e&&typeof h.type=="function"?typeof h.type=="function"&&y!==void 0?c=y:$&&(c=$.nextSibling):c=Pa(h,c,e,!p.__v),p.__&&(p.__=p.__e=null),h.__u&=-21);return n.__e=A,c}function Dm(e,t,n,o,s){var r,i,a,c,f,u,m,p,h,$=n.length,A=$,w=0,y=0,v=e.__k=Array(s);for(r=0;r<s;r++)(i=t[r])!=null&&typeof i!="boolean"&&typeof i!="function"?(typeof i!="object"||i.constructor===String?i=v[r]=so(null,i):Br(i)?i=v[r]=so(is,{children:i}):i.constructor===ro&&i.__b?i=v[r]=so(i.type,i.props,i.key,i.ref,i.__v):v[r]=i,c=r+w,i.__=e,i.__b=e.__b+1,a=null,~(f=i.__i=Nm(i,n,c,A))&&(A--,(a=n[f])&&(a.__u|=2)),a&&a.__v?(i.__u|=16,f==c-1?w--:f==c+1?w++:f!=c&&(f>c?w--:w++,y=1)):(~f||(s>$?w--:s<$&&w++),typeof i.type!="function"&&(i.__u|=4))):v[r]=null;if(y){for(u=[],m=[],r=0;r<s;r++)if((i=v[r])&&16&i.__u){for(w=0,p=u.length;w<p;)u[h=w+p>>1]<i.__i?w=h+1:p=h;u[w]=i.__i,m[r]=w+1}for(w=u.length;r--;)m[r]&&(m[r]==w?w--:v[r].__u|=4)}if(A)for(r=0;r<$;r++)!(a=n[r])||2&a.__u||(a.__e==o&&(o=Je(a)),Nr(a,a));return o}function Pa(e,t,n,o){var s,r,i,a,c;if(typeof e.type=="function"){if(e.props.__P)return t;if(s=e.__k)for(r=0;r<s.length;r++)(i=s[r])&&(i.__=e,t=Pa(i,t,n,!1));return t}for(t&&!t.parentNode&&(t=Je(e))&&!t.parentNode&&(t=null),a=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(a!=c&&(!o&&n.moveBefore&&a.parentNode?n.moveBefore(a,t):n.insertBefore(a,t||null)),t=a;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function Lr(e,t){return t=t||[],e!=null&&typeof e!="boolean"&&(Br(e)?e.some(function(n){Lr(n,t)}):t.push(e)),t}function Nm(e,t,n,o){var s,r=e.key,i=e.type,a=t[n],c=a&&!(2&a.__u);if(a===null&&r==null||c&&r==a.key&&i==a.type)return n;if(o>(c?1:0)){for(s=n-1;s>=0;s--)if((a=t[s])&&!(2&a.__u)&&r==a.key&&i==a.type)return s;for(s=n+1;s<t.length;s++)if((a=t[s])&&!(2&a.__u)&&r==a.key&&i==a.type)return s}return-1}function Ba(e,t,n){n==null&&(n=""),t[0]=="-"?e.setProperty(t,n):e[t]=n}function Jo(e,t,n,o,s){var r,i;if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof o=="string"&&(e.style.cssText=o=""),o)for(t in o)n&&t in n||Ba(e.style,t);if(n)for(t in n)o&&n[t]===o[t]||Ba(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")typeof n!="function"&&(n=null),(e.__e||(e.__e={}))[t]=n,n&&typeof o=="function"||(i=Er[t]||(Er[t]=Rm(t)),(e.__a||(e.__a={}))[t]=Ir,r=t!=(t=t.replace(Ta,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),n?e.addEventListener(t,i,r):e.removeEventListener(t,i,r));else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=n==null?"":n)}catch{}if(typeof n=="function")return;n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n)}}function Rm(e){return function(t){var n=this.__e;if(n){if(n=n[e],t[ts]==null)t[ts]=Ir++;else if(t[ts]<this.__a[e])return;return n(Z.event?Z.event(t):t)}}}function Tr(e,t,n,o,s,r,i,a,c,f){var u,m,p,h,$,A,w,y,v,M,k,O,X,Q,G,K,q,C,R=t.type;if(t.constructor!==ro)return null;128&n.__u&&(c=32&n.__u,u=n.__c.__z)&&(t.__u|=c,m=r=[],u.nodeType==8?a=ns(u,r):r.push(u),a=r[0]||a),(u=Z.__b)&&u(t);t:if(typeof R=="function"){p=i.length;try{if(y=t.props,v=(u=R.prototype)&&u.render,M=(u=R.contextType)&&o[u.__c],k=u?M?M.props.value:u.__:o,(h=n.__c)?(t.__c=h,2&h.__g&&(h.__g|=1)):(v?t.__c=h=new R(y,k):(t.__c=h=new es(y,k),h.constructor=R,h.render=Pm),M&&M.sub(h),h.state||(h.state={}),h.__n=o,h.__g|=8,h.__h=[],h.__k=[]),v&&(h.__s||(h.__s=h.state),R.getDerivedStateFromProps&&(h.__s==h.state&&(h.__s=Ze({},h.__s)),Ze(h.__s,R.getDerivedStateFromProps(y,h.__s)))),$=h.props,A=h.state,h.__v=t,n.__c){if(y!==$&&v&&!R.getDerivedStateFromProps&&h.componentWillReceiveProps&&h.componentWillReceiveProps(y,k),t.__v==n.__v&&!(8&h.__g)||!(4&h.__g)&&h.shouldComponentUpdate&&h.shouldComponentUpdate(y,h.__s,k)===!1){t.__v!=n.__v&&(h.props=y,h.state=h.__s,h.__g&=-9),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(U){U&&(U.__=t)}),rs.push.apply(h.__h,h.__k),h.__k=[],h.__h.length&&i.push(h),a=Je(n);break t}h.componentWillUpdate&&h.componentWillUpdate(y,h.__s,k),v&&h.componentDidUpdate&&h.__h.push(function(){h.componentDidUpdate($,A,w)})}else v&&!R.getDerivedStateFromProps&&h.componentWillMount&&h.componentWillMount(),v&&h.componentDidMount&&h.__h.push(h.componentDidMount);h.context=k,h.props=y,h.__P=e,h.__g&=-5,O=Z.__r,X=v?1:25;do h.__g&=-9,O&&O(t),u=h.render(h.props,h.state=h.__s,h.context);while(8&h.__g&&--X);v&&(rs.push.apply(h.__h,h.__k),h.__k=[]),h.state=h.__s,h.getChildContext&&(o=Ze({},o,h.getChildContext())),v&&n.__c&&h.getSnapshotBeforeUpdate&&(w=h.getSnapshotBeforeUpdate($,A)),Q=u&&u.type===is&&u.key==null?u.props.children:u,y.__P&&(u=a,s=(e=y.__P).namespaceURI,c=r=null,n.props&&n.props.__P!=e&&(n.__k.some(function(U){U&&Nr(U,U)}),n.__k=null),a=n.__k&&Je(n,0)),a=za(e,Q,t,n,o,s,r,i,a,c,f),y.__P&&(t.__e=null,a=u),t.__u&=-161,m&&m.some(Ve),h.__h.length&&i.push(h),1&h.__g&&(h.__g&=-4)}catch(U){if(i.length=p,t.__v=null,c||r)if(U&&U.then){if(t.__u|=128|c,r){for(~(q=r.indexOf(a||void 0))||(q=r.length);(C=r[q-1])&&C.nodeType==8;)q--;for(;q<r.length;q++)if(C=r[q])if(r[q]=null,G){if(C==K)break}else{if(C.nodeType!=8)break;C.data.startsWith("$s")&&(K=ns(G=C))}}if(!G){for(;a&&a.nodeType==8&&a.nextSibling;)a=a.nextSibling;G=a}(u=ns(G=t.__c.__z||(t.__c.__z=G)))?(t.__e=G,a=u):t.__e=a,a=a&&a.nextSibling}else r&&r.some(Ve);else t.__e=n.__e;t.__k||(t.__k=n.__k||[]),t.__k.some(function(D){D&&(D.__=t)}),U&&U.then||Ua(t),(u=n.__c)&&u.__v!=t&&((t.__c=u).__v=t),Z.__e(U,t,n)}}else a=t.__e=zm(n.__e,t,n,o,s,r,i,c,f,e);return(u=Z.diffed)&&u(t),a}function ns(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))n++;else if(e.data.startsWith("/$s")&&!--n)return e}t&&t.push(e)}}function Ua(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(Ua))}function Fa(e,t,n){for(var o=0;o<n.length;)Dr(n[o++],n[o++],n[o++]);Z.__c&&Z.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(r){r.call(s)})}catch(r){Z.__e(r,s.__v)}})}function zm(e,t,n,o,s,r,i,a,c,f){var u,m,p,h,$,A,w,y,v=n.props||ss,M=t.props,k=t.type;if(k=="svg"?s="http://www.w3.org/2000/svg":k=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),r){for(u=0;u<r.length;u++)if(($=r[u])&&(k?$.localName==k:$.nodeType==3)){e=$,r[u]=null;break}}if(!e){if(y=f.ownerDocument||document,!k)return y.createTextNode(M);e=y.createElementNS(s,k,M.is?M:f),a&&(Z.__m&&Z.__m(t,r),a=!1),r=null}if(k){if(f=k=="template"&&e.content||e,r=k=="textarea"&&M.defaultValue!=null?null:r&&Or.call(f.childNodes),!a&&r)for(v={},u=0;u<e.attributes.length;u++)v[($=e.attributes[u]).name]=$.value;for(u in v)$=v[u],u=="dangerouslySetInnerHTML"?p=$:u=="children"||u in M||u=="value"&&"defaultValue"in M||u=="checked"&&"defaultChecked"in M||Jo(e,u,null,$,s);for(u in M)$=M[u],u=="children"?h=$:u=="dangerouslySetInnerHTML"?m=$:u=="value"?A=$:u=="checked"?w=$:a&&typeof $!="function"||v[u]===$||Jo(e,u,$,v[u],s);m?(a||p&&(m.__html==p.__html||m.__html==e.innerHTML)||(e.innerHTML=m.__html),t.__k=[]):(p&&(e.textContent=""),(k=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&Tm.test(k))&&(s="http://www.w3.org/1999/xhtml"),za(f,h,t,n,o,s,r,i,r?r[0]:n.__k&&Je(n,0),a,c),r&&r.some(Ve)),a&&k!="textarea"||(u="value",k=="progress"&&A==null?e.removeAttribute(u):A==null||A===e[u]&&(k!="progress"||A)||Jo(e,u,A,v[u],s),u="checked",w!=null&&w!=e[u]&&Jo(e,u,w,v[u],s))}else v===M||a&&e.data==M||(e.data=M);return e}function Dr(e,t,n,o){try{typeof e=="function"?t?t.__x=e(t)||1:o&&(o=o.__c||o.__e)&&(t=o.__x)&&(o.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(s){Z.__e(s,n)}}function Nr(e,t,n){var o,s,r,i;if(Z.unmount&&Z.unmount(e),!(o=e.ref)||o.current&&o.current!=e.__e||Dr(o,null,t,e),o=e.__c){if(o.componentWillUnmount)try{o.componentWillUnmount()}catch(a){Z.__e(a,t)}o.__P=o.__n=null}if(o=e.__k)for(i=0;i<o.length;i++)o[i]&&Nr(o[i],t,typeof e.type!="function"||n&&!e.props.__P);n||((o=e.__c)&&(o=o.__z)&&(s=ns(o,r=[]))&&(o==e.__e&&r.some(Ve),Ve(s),Ve(o)),Ve(e.__e)),e.__e=e.__c=e.__=null}function Pm(e,t,n){return this.constructor(e,n)}function ja(e,t){var n,o,s,r;Z.__&&Z.__(e,t),t.nodeType==9&&(t=t.documentElement),o=(n=e&&32&e.__u)?null:t.__k,t.__k=so(is,{children:[e]}),s=[],r=[],Tr(t,t.__k,o||ss,ss,t.namespaceURI,o?null:t.firstChild?Or.call(t.childNodes):null,s,o?o.__e:t.firstChild,n,r),Fa(s,t.__k,r),t.__k.props.children=null}function Wa(e){function t(n){var o,s;return this.getChildContext||(o=new Set,(s={})[t.__c]=this,this.getChildContext=function(){return s},this.shouldComponentUpdate=function(r){this.props.value!=r.value&&o.forEach(function(i){i.__g|=4,Cr(i)})},this.sub=function(r){o.add(r);var i=r.componentWillUnmount;r.componentWillUnmount=function(){o.delete(r),i&&i.call(r)}}),n.children}return t.__c="__cC"+Da++,t.__=e,t.Provider=(t.Consumer=function(n,o){return n.children(o)}).contextType=t,t}Z={__e:function(e,t,n,o){for(var s,r,i;t=t.__;)if((s=t.__c)&&(t=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((i=(r=s.constructor)&&r.getDerivedStateFromError)&&s.setState(r.getDerivedStateFromError(e)),s.componentDidCatch&&(s.componentDidCatch(e,o||{}),i=1),i&&8&s.__g)return void(s.__g|=2)}catch(a){e=a}}throw os=0,e}},Oa=0,Lm=function(e){return e!=null&&e.constructor===ro},es.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=Ze({},this.state)),typeof e=="function"&&(e=e(Ze({},n),this.props)),e&&(Ze(n,e),this.__v&&(t&&this.__k.push(t),Cr(this)))},es.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),Cr(this))},es.prototype.render=is,ze=[],os=0,La=function(e,t){return e.__v.__b-t.__v.__b},ts=Symbol(),Ta=/(PointerCapture)$|Capture$/i,Ir=0,Er={},Da=0;var Ga=function(e,t,n,o){var s;t[0]=0;for(var r=1;r<t.length;r++){var i=t[r++],a=t[r]?(t[0]|=i?1:2,n[t[r++]]):t[++r];i===3?o[0]=a:i===4?o[1]=Object.assign(o[1]||{},a):i===5?(o[1]=o[1]||{})[t[++r]]=a:i===6?o[1][t[++r]]+=a+"":i?(s=e.apply(a,Ga(e,a,n,["",null])),o.push(s),a[0]?t[0]|=2:(t[r-2]=0,t[r]=s)):o.push(a)}return o},Ha=new Map;function qa(e){var t=Ha.get(this);return t||(t=new Map,Ha.set(this,t)),(t=Ga(this,t.get(e)||(t.set(e,t=(function(n){for(var o,s,r=1,i="",a="",c=[0],f=function(p){r===1&&(p||(i=i.replace(/^\s*\n\s*|\s*\n\s*$/g,"")))?c.push(0,p,i):r===3&&(p||i)?(c.push(3,p,i),r=2):r===2&&i==="..."&&p?c.push(4,p,0):r===2&&i&&!p?c.push(5,0,!0,i):r>=5&&((i||!p&&r===5)&&(c.push(r,0,i,s),r=6),p&&(c.push(r,p,0,s),r=6)),i=""},u=0;u<n.length;u++){u&&(r===1&&f(),f(u));for(var m=0;m<n[u].length;m++)o=n[u][m],r===1?o==="<"?(f(),c=[c],r=3):i+=o:r===4?i==="--"&&o===">"?(r=1,i=""):i=o+i[0]:a?o===a?a="":i+=o:o==='"'||o==="'"?a=o:o===">"?(f(),r=1):r&&(o==="="?(r=5,s=i,i=""):o==="/"&&(r<5||n[u][m+1]===">")?(f(),r===3&&(c=c[0]),r=c,(c=c[0]).push(2,0,r),r=0):o===" "||o==="	"||o===`
`||o==="\r"?(f(),r=2):i+=o),r===3&&i==="!--"&&(r=4,c=c[0])}return f(),c})(e)),t),arguments,[])).length>1?t:t[0]}var l=qa.bind(Na);function j(e){return Object.keys(e).filter(t=>e[t]).join(" ")}var tc,Lt,Qa,Rr=Object.is,as=0,ec=[],cs=[],wt=Z,Ka=wt.__r,Ya=wt.diffed,Xa=wt.__c,Va=wt.unmount;function ao(e){var t=tc++;wt.__h&&wt.__h(Lt,t,as||e),as=0;var n=Lt.__H||(Lt.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function g(e){return as=1,Um(sc,e)}function Um(e,t,n){var o,s=ao(2);return s.t=e,s.__c||(s.__=[n?n(t):sc(void 0,t),function(r){var i=(s.__N||s.__)[0],a=s.t(i,r);Rr(i,a)||(s.__N=[a,s.__[1]],s.__c.setState({}))}],s.__c=Lt,Lt.__f||(Lt.__f=!0,Lt.shouldComponentUpdate=(o=Lt.shouldComponentUpdate,function(r,i,a){var c=this.__H;if(!c)return!0;var f=!1,u=this.props!=r;if(c.__.some(function(p){p.__N&&(f=!0,Rr(p.__[0],p.__N[0])||(u=!0))}),o){var m=o.call(this,r,i,a);return f?m||u:m}return!f||u}))),s.__}function x(e,t){var n=ao(3);!wt.__s&&Pr(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,Lt.__H.__h.push(n))}function rt(e,t){var n=ao(4);!wt.__s&&Pr(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,Lt.__h.push(n))}function L(e){return as=5,qt(function(){return{current:e}},[])}function qt(e,t){var n=ao(7);return Pr(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function nc(e){var t=Lt.context[e.__c],n=ao(9);return n.c=e,t?(n.__==null&&(n.__=!0,t.sub(Lt)),t.props.value):e.__}function oc(e){for(var t,n=[],o=function(){try{io(t)}catch(s){e?wt.__e(s,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw s},n.push(t))}};t=cs.shift();)o();cs=n}function Fm(){var e;do for(oc(1);e=ec.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(io),t.__h.some(zr),t.__h=[]}catch(n){t.__h=[],wt.__e(n,e.__v)}}while(cs.length)}wt.__k=oc,wt.__r=function(e){Ka&&Ka(e);var t=e.__c,n=t.__H;n&&(Lt==t?t.__h=[]:(n.__h.some(io),n.__h.some(zr)),n.__h=[],n.__.some(function(o){o.__N&&(o.__=o.__N),o.u=o.__N=void 0})),Lt=t,tc=0},wt.diffed=function(e){Ya&&Ya(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&Ja(ec.push(t)),t.__H.__.some(function(n){n.u&&(n.__H=n.u)})),Lt=null},wt.__c=function(e,t){t.some(function(n){try{n.__h.some(io),n.__h=n.__h.filter(function(o){return!o.__||zr(o)})}catch(o){n.__h=[function(){throw o}]}}),Xa&&Xa(e,t)},wt.unmount=function(e){Va&&Va(e);var t,n,o=e.__c;o&&o.__H&&(o.__H.__.some(function(s){try{if(s.__P&&s.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}s.__P=n,Ja(cs.push(s))}else io(s)}catch(r){t=r}}),o.__H=void 0,t&&wt.__e(t,o.__v))};var Za=typeof requestAnimationFrame=="function";function jm(e){var t=function(){clearTimeout(n),Za&&cancelAnimationFrame(o),setTimeout(e)},n=setTimeout(t,35),o=Za&&requestAnimationFrame(t)}function Ja(e){e!=1&&Qa==wt.requestAnimationFrame||((Qa=wt.requestAnimationFrame)||jm)(Fm)}function io(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function zr(e){e.__c=e.__()}function Pr(e,t){return!e||e.length!=t.length||t.some(function(n,o){return!Rr(n,e[o])})}function sc(e,t){return typeof t=="function"?t(e):t}var rc,Ur=(rc=document.querySelector("meta[name=edition]"))==null?void 0:rc.getAttribute("content"),ic=e=>fetch(`bundle/${e}.json?${Ur}`).then(t=>t.json());function Tt(e,t){let n;return o=>{let[,s]=g(!1);return x(()=>{n||e().then(r=>(n=r[t],s(!0)),co)},[]),n?l`<${n} ...${o} />`:null}}function co(){return dispatchEvent(new Event("unloaded")),new Promise(()=>{})}var ac,cc,lc,Cn=(lc=(cc=(ac=globalThis.document)==null?void 0:ac.querySelector("meta[name=server]"))==null?void 0:cc.getAttribute("content"))!=null?lc:"",uc=["language","theme","sound","awake","tips","name"],Wm=50,Hm=8,fc=new Map,Nt=()=>{var e;return(e=I("name"))!=null?e:""},ls=e=>W("name",e),tn=()=>{var e;return JSON.parse((e=I("outfit"))!=null?e:"{}")},dc=e=>W("outfit",JSON.stringify({outfit:e}));function St(e){var o,s;let t=(s=(o=I(`spare.${e}`))==null?void 0:o.split(`
`))!=null?s:[],n=[I(`token.${e}`,"sessionStorage"),I(`token.${e}`),...t];return[...new Set(n)].flatMap(r=>r||[])}function Dt(e,t){let n=St(e).filter(o=>o!==t);n.length>0&&W(`spare.${e}`,n.slice(0,Hm).join(`
`)),W(`token.${e}`,t)}function mc(e,t){let[n]=St(e);Dt(e,t),!(!n||!en().includes(e))&&(Dt(e,n),W(`token.${e}`,t,"sessionStorage"))}var en=()=>{var e,t;return(t=(e=I("games"))==null?void 0:e.split(" ").filter(Boolean))!=null?t:[]};function nn(e,t){let n=en().filter(o=>o!==e);W("games",(t?[e,...n]:n).slice(0,Wm).join(" "))}var Gm=e=>Array.from(e,t=>t.toString(16).padStart(2,"0")).join(""),Et=()=>Gm(crypto.getRandomValues(new Uint8Array(16))),pc=e=>uc.includes(e)?`iceflow.${e}`:`iceflow@${Cn}.${e}`;function Fr(e){if(I("adopted",e))return[];try{return Object.entries(window[e]).flatMap(([t,n])=>{var s;let o=(s=/^iceflow\.(.+)/.exec(t))==null?void 0:s[1];return o&&!uc.includes(o)?[[o,n]]:[]})}catch{return[]}}function I(e,t="localStorage"){var n,o;try{return(o=(n=fc.get(e))!=null?n:window[t].getItem(pc(e)))!=null?o:void 0}catch{return}}function W(e,t,n="localStorage"){try{window[n].setItem(pc(e),t)}catch{fc.set(e,t)}}var be={};function hc(e){be=e}function A0(e,t){let n=be;be=e;try{return t()}finally{be=n}}function d(e,t={}){let n=t.count===1&&be[`${e}.one`]||be[e];return n===void 0?(console.error(`The catalogue has no "${e}"`),e):n.replace(/\{(\w+)\}/g,(o,s)=>String(t[s]))}var g0=e=>d(e).split(`
`),z=(e,t)=>{var n;return(n=be[`${e}.${t}`])!=null?n:t};function ht({code:e,args:t,message:n}){if(`record.${t.cause}`in be){let r=t.rule&&ht({type:"refused",code:t.rule,args:{...t,cause:""},message:n});return d(`refusal.${e}`,{problem:d(`record.${t.cause}`,{...t,rule:r})})}if(!(`refusal.${e}`in be))return n;let[o,s]=[z("item",`${t.item}`),z("side",`${t.side}`)];return d(`refusal.${e}`,{...t,item:o,side:s})}var S=({name:e="",level:t})=>t?e.replace(/^\S+/,n=>z("bot",n)):e,ct=e=>e.join(d("list.separator"));var Bn={en:"English","zh-Hant":"繁體中文"},qm=3e3,vc=matchMedia("(prefers-color-scheme: light)"),In=new EventTarget,Qm=navigator.vendor.startsWith("Apple")&&navigator.maxTouchPoints>0&&!("audioSession"in navigator),$c=new Map,[jr,uo]=["",bc(I("language"))],Ac,gc,yc,wc,it={language:uo,across:(Ac=I("across"))!=null?Ac:"",theme:(gc=I("theme"))!=null?gc:"auto",sound:(yc=I("sound"))!=null?yc:"on",awake:(wc=I("awake"))!=null?wc:Qm?"off":"on"};function fo(e,t){it[e]=t,W(e,t),e==="language"&&(uo=t,In.dispatchEvent(new Event("chosen"))),lo()}var Wr=()=>uo;function Hr(e=""){let t=e in Bn?e:uo;t!==it.language&&(it.language=t,lo())}function _c(e){return In.addEventListener("chosen",e),()=>In.removeEventListener("chosen",e)}function On(){let[e,t]=g({...it});return x(()=>{let n=()=>t({...it});return In.addEventListener("change",n),()=>In.removeEventListener("change",n)},[]),e}function xc(){let e=new URL(location.href),t=e.searchParams.get("lang");return t!==null&&(W("language",uo=it.language=bc(t)),e.searchParams.delete("lang"),history.replaceState(null,"",e.href)),vc.addEventListener("change",lo),lo()}async function lo(){var n;let e=vc.matches?"light":"dark";document.documentElement.dataset.theme=it.theme==="auto"?e:it.theme;let{language:t}=it;if(t!==jr){let o=(n=$c.get(t))!=null?n:await ic(t).catch(jr?()=>null:co);if(!o)return void setTimeout(lo,qm);if($c.set(t,o),t!==it.language)return;hc(o),jr=document.documentElement.lang=t}In.dispatchEvent(new Event("change"))}function bc(e){let t=[e!=null?e:"",...navigator.languages].find(n=>/^(en|zh)\b/i.test(n));return t!=null&&t.toLowerCase().startsWith("zh")?"zh-Hant":"en"}var us=[],Ln=0,Pe=()=>Ln>0,kc=e=>Ln?us[Ln]:e;function Mc(){Ln=Ln+1<us.length?Ln+1:0}function Sc(e,{named_url:t,local:n}){let{protocol:o,hostname:s,port:r}=new URL(e);if(o!=="ws:"||!/^(?!127\.)[\d.]+$|^\[(?!::1\])/.test(s))return;let i=[n&&"127.0.0.1",t&&new URL(t).hostname];us=[...new Set([e,...us,...i.flatMap(a=>a?`ws://${a}:${r||80}/ws`:[])])]}function fs(){let[e,t]=g(location.search);return x(()=>{let n=()=>t(location.search);return addEventListener("popstate",n),()=>removeEventListener("popstate",n)},[]),new URLSearchParams(e)}var Ec=e=>(e==null?void 0:e.normalize("NFKC").trim().toUpperCase().split(/[^\w]/)[0])||null,mo=e=>Ec(e.get("table")),Gr=e=>Ec(e.get("event")),xt=e=>`?event=${encodeURIComponent(e)}`;function Cc(){let e=location.href.replace(/([.,;:!)\]']|%22|%E2%80%..|%E3%80%..|%EF%BC%..)+$/i,"");e!==location.href&&history.replaceState(null,"",e)}function Ic(){let e=new URLSearchParams(location.hash.slice(1)),[t,n]=[e.get("host"),e.get("seat")],o=mo(new URLSearchParams(location.search)),s=e.get("player");s&&W("invitation",s,"sessionStorage"),t&&W("host",t),n&&o&&mc(o,n);let[r,i]=[e.get("organiser"),Gr(new URLSearchParams(location.search))];r&&i&&Dt(i,r),(t||n||s||r)&&history.replaceState(null,"",location.pathname+location.search)}function tt(e,t=!1){return`?table=${encodeURIComponent(e)}${t?"&watch":""}`}function re(e,t){let{hostname:n}=location,o=Pe()||/^(localhost|127\..*|0\.0\.0\.0|\[::1?\]|iceflow(-\d+)?\.local)$/.test(n)||e.local&&/^[\d.]+$|^\[/.test(n);return new URL(t,o?e.url:location.href).href}function ie(e){history.pushState(null,"",e),dispatchEvent(new PopStateEvent("popstate")),scrollTo(0,0)}function C0(e){history.replaceState(null,"",e),dispatchEvent(new PopStateEvent("popstate"))}function st(e){e.ctrlKey||e.metaKey||e.shiftKey||(e.preventDefault(),ie(e.currentTarget.href))}function Qt(e=tt){let[t,n]=g(!1),o=L({busy:!1,here:!0}).current;return x(()=>()=>{o.here=!1},[]),[t,async s=>{if(o.busy)return;n(o.busy=!0);let r=await s();n(o.busy=!1),r&&o.here&&ie(e(r))}]}function Tn(e){x(()=>{document.title=e},[e])}var Bc=e=>e?`?puzzle=${encodeURIComponent(e)}`:"?puzzle";var Oc="button, a, label, .move-list li, .backdrop";var te,qr=new WeakMap;function Lc(e){var t;return te=(t=qr.get(e))!=null?t:te,qr.has(e)}function Tc(){function e(n){if(!n.detail||!(n.target instanceof Element))return;let{clientX:o,clientY:s,timeStamp:r}=n,i=n.target.closest(Oc),a=te&&r-te.time<800&&Math.hypot(o-te.x,s-te.y)<24;if(a&&te&&qr.set(n,te),a&&i&&!Km(te==null?void 0:te.then.get(i),i,o,s)){n.preventDefault(),n.stopPropagation();return}let c=[...document.querySelectorAll(Oc)];te={x:o,y:s,time:r,then:new Map(c.map(f=>[f,Dc(f)]))}}function t(n){n.repeat&&n.key==="Enter"&&(n.preventDefault(),n.stopPropagation())}addEventListener("click",e,{capture:!0}),addEventListener("keydown",t,{capture:!0})}var Dc=e=>({box:e.getBoundingClientRect(),job:`${e.getAttribute("aria-label")} ${e.textContent}`});function Km(e,t,n,o){if((e==null?void 0:e.job)!==Dc(t).job)return!1;let{left:s,right:r,top:i,bottom:a}=e.box;return n>=s&&n<=r&&o>=i&&o<=a}function Nc(e){let t=new MutationObserver(n=>{if(!n.some(Ym))return;t.disconnect();let o=Z.vnode;Z.vnode=s=>{let r=Lr(s.props.children).filter(i=>typeof i!="object");typeof s.type=="string"&&r.join("").trim()&&(s.key=`${s.key} ${r.join(`
`)}`),o==null||o(s)}});t.observe(e,{childList:!0,subtree:!0})}var Ym=({addedNodes:[e],removedNodes:[t]})=>(e==null?void 0:e.nodeName)==="FONT"||!!(e&&(t==null?void 0:t.nodeName)==="#text");var Ct=50*Math.sqrt(3),Ue=["N","NE","SE","S","SW","NW"];function N(e,t){let{x:n,y:o}=e.hexes[t];return{x:n*50,y:o*50}}function bt(e){let t=Object.values(e.hexes),[n,o,s]=[50*1.3,Ct*.8,Ct*.6];return{x:-n,y:-o,width:Math.max(...t.map(r=>r.x))*50+2*n,height:Math.max(...t.map(r=>r.y))*50+o+s}}var kt=e=>Ue.indexOf(e)*60;function It(e,t,n){let o=t*Math.PI/180;return{x:e.x+n*Math.sin(o),y:e.y-n*Math.cos(o)}}var po={x:0,y:0},at=e=>e.map(({x:t,y:n})=>`${t.toFixed(1)},${n.toFixed(1)}`).join(" "),Kt=(e,t=po)=>at(Ue.map(n=>It(t,kt(n)-30,e)));function Qr(e,{x:t,y:n}){let o=s=>Math.hypot(N(e,s).x-t,N(e,s).y-n);return Object.keys(e.hexes).reduce((s,r)=>o(r)<o(s)?r:s)}var Y=({x:e,y:t})=>`translate(${e} ${t})`,ke=({x:e,y:t})=>`translate(${e}px, ${t}px)`;function vt(e,t){let n=[...e].reduce((o,s)=>o*31+s.charCodeAt(0),t);return Math.abs(Math.sin(n*12.9898)*43758.5453)%1}function Rc(e,t){return{explorers:t.explorers.map((n,o)=>{var s;return Xm((s=e==null?void 0:e.explorers[o])!=null?s:[],n)}),degrees:Object.fromEntries(Object.values(t.floes).map(({id:n,turned:o})=>{var i;let s=(i=e==null?void 0:e.degrees[n])!=null?i:o*60,r=((o*60-s)%360+360)%360;return[n,s+(r>180?r-360:r)]}))}}function Xm(e,t){let n=[...t];return[...e.map(s=>{let r=n.indexOf(s);return r<0?void 0:n.splice(r,1)[0]}).flatMap(s=>{var r;return(r=s!=null?s:n.shift())!=null?r:[]}),...n]}var zc={x:0,y:30},Vm=[[-24],[-24,24],[-29,0,29],[-33,-12,12,33]];function Pc(e,t,n){let o=Rc(n,t),s=o.explorers.flatMap((i,a)=>i.map((c,f)=>({piece:`explorer ${a} ${f}`,seat:a,hex:c}))),r=s.map(i=>{let a=s.filter(({hex:f})=>f===i.hex),c=Zm(e,t,i.hex,a.indexOf(i),a.length);return{...i,spot:c}});return{...o,game:t,everyone:r}}var ds=e=>`${ke(e)} scale(${e.size})`,Uc=(e,t,n)=>e.hexes[n].kind==="station"||t.explorers.some(o=>o.includes(n));function Fc(e,t,n){let o=e-(t-1)/2,[s,r]=n?[18+e*4,-20+e*17]:[5+o*16,-11+o*17];return{x:s,y:r,size:n||t>1?.72:.9}}function Zm(e,t,n,o,s){var A;let{x:r,y:i}=N(e,n),{rope:a,fish:c,bear:f}=(A=t.items[n])!=null?A:{},{kind:u}=e.hexes[n],m=s>2?.85:s>1||f?1.05:1.15;if(u==="camp"){let w=Vm[s-1][o];return{x:r+w,y:i+(Math.abs(w)<20?-6:12),size:m}}let p=n in t.floes,h=(o-(s-1)/2)*Math.min(p?26:32,60/Math.max(s-1,1)),$=p&&(s>1||f)?8:0;return{x:r+$+(f?h*.7-15:h),y:i+(u==="station"?13:a||c?-6:2),size:m}}var[Jm,tp]=[450,170],ms=matchMedia("(prefers-reduced-motion: reduce)"),Kr=Wa(null);function jc({board:e,game:t,drawings:n,latest:o,deciding:s,plain:r}){var m;let i=L(null),a=L(null),c=((m=a.current)==null?void 0:m.board)===e?a.current.layout:null,f=qt(()=>Pc(e,t,c),[e,t]),u=ep(i,e,!r&&!ms.matches);return rt(()=>{var h;if(a.current={board:e,layout:f},!c||!i.current||ms.matches)return;let p={board:e,drawings:n,latest:o,before:c,after:f};np(i.current,p),(h=u.current)==null||h.follow(p)},[f]),rt(()=>{var p;s&&((p=u.current)==null?void 0:p.uncover())},[s,f]),{picture:i,layout:f}}function ep(e,t,n){let[o,s]=[nc(Kr),L(null)];return x(()=>{if(!n||!o)return;let r=!0;return o().then(({Director:i})=>{r&&e.current&&(s.current=new i(e.current))},()=>{}),()=>{var i;r=!1,(i=s.current)==null||i.leave(),s.current=null}},[t,n]),s}function np(e,{board:t,latest:n,before:o,after:s}){var u,m;let r=(p,h)=>{if(h[0]===h[h.length-1])return;let $=Jm+(h.length-2)*tp;for(let A of e.querySelectorAll(`[data-piece="${p}"]`))A.animate({transform:h},{duration:$,easing:"ease-in-out"})},{path:i=[],at:a,to:c}=(u=n.find(p=>p.path))!=null?u:{};for(let{piece:p,hex:h,spot:$}of s.everyone){let A=o.everyone.find(v=>v.piece===p),y=((A==null?void 0:A.hex)===a&&h===c?i.slice(1,-1):[]).map(v=>({...N(t,v),size:1}));A&&r(p,[A.spot,...y,$].map(ds))}let f=new Map(Object.entries(o.game.floes).map(([p,{id:h}])=>[h,p]));for(let[p,{id:h}]of Object.entries(s.game.floes)){let $=[(m=f.get(h))!=null?m:p,p].map(A=>ke(N(t,A)));r(`floe ${h}`,$)}}var Hc={moments:[],slots:[],old:0,best:[],journeys:[],awards:[]},op=3200,Yr=6e3,sp=1800,rp=2;function Gc(e,t,n){let{kept:o,step_count:s,stakes:r,leader:i,best:a=[],journeys:c=[],awards:f=[]}=t,u=[...e.moments.slice(0,o),...t.moments],m=t.moments.filter(p=>p.step_count>e.old);return{...e,moments:u,stakes:r,leader:i,journeys:c,awards:f,slots:m.length>0?ip(e.slots,m,n):e.slots,old:Math.max(e.old,s),best:a.map(p=>u[p])}}function qc(e,{step_count:t,options:n},o){let s=o.filter(({kind:i,seat:a})=>a!==void 0&&i!=="end").pop(),r=n.quick_start&&o.some(({kind:i})=>i==="station");return{...e,slots:e.slots.filter(({moment:i})=>i.step_count<=t),old:Math.min(e.old,t),deed:o.length===0||r?void 0:s!=null?s:e.deed}}function Xr(e,{step_count:t,result:n},o){var i;let r={kind:"result",seat:(i=n==null?void 0:n.winner)!=null?i:0,step_count:t,start:t,weight:100};return{...e,slots:[{moment:r,from:o,until:o+Yr}]}}var ps=({slots:e},t)=>e.find(({from:n,until:o})=>n<=t&&t<o);function ip(e,t,n){let o=t.find(({kind:c})=>c==="win");if(o)return[{moment:o,from:n,until:n+Yr}];if(e.some(({moment:c})=>c.kind==="result"))return e;let s=[...e.flatMap(({moment:c,from:f})=>f>n?c:[]),...t],r=[...s].sort((c,f)=>f.weight-c.weight),i=s.filter(c=>r.indexOf(c)<rp),a=e.filter(({from:c,until:f})=>c<=n&&n<f).map(c=>({...c,until:Math.max(n,c.from+Wc(c.moment,!0))}));return i.forEach((c,f)=>{var m,p;let u=(p=(m=a[a.length-1])==null?void 0:m.until)!=null?p:n;a.push({moment:c,from:u,until:u+Wc(c,f<i.length-1)})}),a}var Wc=({way:e},t)=>e?Yr/(t?2:1):t?sp:op;var ap=[],cp=200,lp=24;function Vr({seq:e,board:t,view:n},o,s=!1){var f,u,m,p,h,$;let r=(o==null?void 0:o.view.code)===n.code?o:null,i={...(f=r==null?void 0:r.story)!=null?f:Hc,stakes:void 0,deed:void 0,old:n.step_count},a=n.result&&(r?!r.view.result:s),c=r?r.steps.length-Math.abs(((u=n.undos)!=null?u:0)-((m=r.view.undos)!=null?m:0)):0;return{seq:e,board:r!=null&&r.view.game?r.board:t,view:n,role:(p=r==null?void 0:r.role)!=null?p:{seats:[],owner:!1},offer:r==null?void 0:r.offer,steps:(h=r==null?void 0:r.steps.slice(0,Math.max(Math.min(c,n.step_count),0)))!=null?h:[],latest:[],chat:r&&r.view.chat_edition===n.chat_edition?r.chat:[],edition:{},story:a?Xr(i,n,Date.now()):i,reactions:($=r==null?void 0:r.reactions)!=null?$:[]}}function q0({board:e,view:t,steps:n,choices:o}){return{...Vr({type:"snapshot",seq:0,board:e,view:t},null),role:{seats:[0],owner:!1},steps:n,latest:n.slice(-1),offer:{type:"choices",revision:t.revision,choices:o}}}function Yc(e,t){var s,r;let{steps:n,view:o}=e;switch(t.type){case"diff":{if(t.seq!==e.seq+1)return null;let i=hs(o,t.patch),a=n.length===o.step_count?t.steps:[],{said:c,news:f=[]}=t,u=i.chat_edition===o.chat_edition?e.chat:[],m=i.revision===o.revision,p=m?e.story:qc(e.story,i,t.steps);return{...e,seq:t.seq,heard:c||f.length>0?{news:f,said:c}:e.heard,view:i,story:i.result&&!o.result?Xr(p,i,Date.now()):p,steps:m?n:[...n,...a].slice(0,i.step_count),latest:m?e.latest:t.steps,chat:(c==null?void 0:c.number)===ho(e)+1?Qc(e,[c]):u}}case"chat":return t.table===o.code?{...e,chat:Qc(e,t.lines)}:e;case"steps":return t.table!==o.code||t.after>n.length?e:{...e,steps:[...n,...t.steps.slice(n.length-t.after)].slice(0,o.step_count)};case"commentary":return t.table===o.code?{...e,story:Gc(e.story,t,Date.now())}:e;case"reaction":{let{reactions:i}=e,a={kind:t.kind,seat:t.seat,number:((r=(s=i[i.length-1])==null?void 0:s.number)!=null?r:0)+1};return{...e,reactions:[...i,a].slice(-lp)}}case"role":return{...e,role:t};case"choices":return{...e,offer:t};default:return e}}function he({offer:e,view:t,role:n}){var r,i,a;let o=(a=(i=(r=t.game)==null?void 0:r.decision)==null?void 0:i.seat)!=null?a:-1;return n.seats.includes(o)&&!t.seats[o].out&&(e==null?void 0:e.revision)===t.revision?e.choices:ap}function Dn({role:e},t,n){var o;return(o=e.may)==null?void 0:o.find(s=>s.intent===t&&s.seat===n)}var ho=({chat:e})=>{var t,n;return(n=(t=e[e.length-1])==null?void 0:t.number)!=null?n:0};function Qc(e,t){let n=t.filter(({number:o})=>o>ho(e));return[...e.chat,...n].slice(-cp)}function hs(e,t){if(!Kc(t))return t;let n=Kc(e)?{...e}:{};for(let[o,s]of Object.entries(t))s===null?delete n[o]:n[o]=hs(n[o],s);return n}function Kc(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)}var up=200,Fe,Nn,Ao,go,Me,Xc,$o,$s=class{constructor(t,n,o){P(this,Me);Re(this,"followed",{});P(this,Fe,new Map);P(this,Nn);P(this,Ao);P(this,go);F(this,Nn,t),F(this,Ao,n),F(this,go,o)}tokens(t){let[n,o]=[_(this,Ao).call(this),St(t)[0],I("host")].filter(Boolean);return{token:n,key:o}}want(t,n){var r;let o=(r=_(this,Fe).get(t))!=null?r:{tops:[]};_(this,Fe).set(t,o),o.tops.push(n),this.follow();let s=()=>{o.tops.splice(o.tops.indexOf(n),1),o.tops.length>0?this.follow():b(this,Me,Xc).call(this,t)};return()=>{setTimeout(s,up)}}follow(t=!1){for(let[n,o]of _(this,Fe)){let s=Math.max(...o.tops),r={...this.tokens(n),top:s<1/0?s:void 0};o.as===JSON.stringify(r)&&!t||(o.as=JSON.stringify(r),_(this,Nn).askOnce({type:"follow_event",event:n,...r}).then(i=>{(i==null?void 0:i.type)==="refused"&&b(this,Me,$o).call(this,n,{view:void 0,refused:i})}))}}hear(t){var n,o,s;if(t.type==="event_snapshot")b(this,Me,$o).call(this,t.event,{view:t.event_view,refused:void 0}),t.event_view||this.follow(!0);else if(t.type==="event_diff"){let r=(n=this.followed[t.event])==null?void 0:n.view;r&&b(this,Me,$o).call(this,t.event,{view:hs(r,t.patch)})}else t.type==="event_role"&&(((s=(o=this.followed[t.event])==null?void 0:o.view)==null?void 0:s.status)!=="finished"&&t.entrant!==void 0&&W("event",t.event),b(this,Me,$o).call(this,t.event,{role:t}))}};Fe=new WeakMap,Nn=new WeakMap,Ao=new WeakMap,go=new WeakMap,Me=new WeakSet,Xc=function(t){_(this,Fe).delete(t),delete this.followed[t],_(this,Nn).askOnce({type:"unfollow_event",event:t})},$o=function(t,n){_(this,Fe).has(t)&&(this.followed[t]={role:{event:t},...this.followed[t],...n},_(this,go).call(this))};var fp=32,on,Rn,zn,sn,As=class{constructor(t,n){P(this,on);P(this,Rn,0);P(this,zn,Et());P(this,sn,[]);var o;this.code=t,F(this,on,n),this.token=(o=St(t)[0])!=null?o:_(this,zn)}async watch(t,n,o){var X,Q,G,K,q;let[s,...r]=o,i=!_(this,on)&&(s==null?void 0:s.token)||_(this,zn),a=++Mr(this,Rn)._,c=[..._(this,sn),_(this,zn)].includes(this.token)?[]:[this.token];F(this,sn,o.map(C=>C.token));let f=async C=>{let R=C.length>0?[...new Set(C)].slice(0,fp):void 0,U=I("host")||void 0,D=await t.askOnce({type:"watch",table:this.code,token:i,others:R,host:U});if(!(a!==_(this,Rn)||!D))return this.token=[i,...R!=null?R:[]][D.type==="watching"?D.chosen:0],D},u=_(this,on)?[]:[...c,...St(this.code)],m=await f(u);if(!m||m.type==="refused")return m;if(_(this,on))return;let{earlier:p=[],event:h,seats:$=[]}=(Q=(X=n())==null?void 0:X.view)!=null?Q:{},A=[...p,...h?[h]:[]].flatMap(St),w=(K=(G=n())==null?void 0:G.role.seats)!=null?K:[],y=w.filter(C=>r.some(({number:R})=>R===$[C].player)),v=this.token!==i&&w.length>0&&y.length===w.length,M=v?[]:w.length===0&&A.length>0&&[...u,...A];if(M&&!await f(M))return;let k=(q=n())==null?void 0:q.role,O=!!(k!=null&&k.seats.length||k!=null&&k.owner);(O||k!=null&&k.notice)&&this.keep(),v||nn(this.code,O&&!_(this,sn).includes(this.token))}keep(){[..._(this,sn),...St(this.code)].includes(this.token)||Dt(this.code,this.token)}stop(){Mr(this,Rn)._++}};on=new WeakMap,Rn=new WeakMap,zn=new WeakMap,sn=new WeakMap;var dp=3e3,mp=["iPhone","iPad","Android","CrOS","Windows","Macintosh","Linux"],pp=["Edg","SamsungBrowser","Firefox","FxiOS","CriOS","Chrome","Safari"],hp={CrOS:"Chromebook",Macintosh:"Mac",Edg:"Edge",SamsungBrowser:"Samsung Internet",FxiOS:"Firefox",CriOS:"Chrome"};function gs(e=navigator.userAgent,t=navigator.maxTouchPoints){let n=t>1?e.replace("Macintosh","iPad"):e;return[mp,pp].flatMap(s=>{var r;return(r=s.find(i=>n.includes(i)))!=null?r:[]}).map(s=>{var r;return(r=hp[s])!=null?r:s}).join(", ")||void 0}var Zr=e=>Zc(`servers/${Cn}/secrets`,e);async function Vc(){let t=I("players")===void 0&&!I("adopted")&&Cn.length===16?Zc("device/secrets",[]):[];return(await Promise.all([Zr([]),t])).flat()}async function Zc(e,t){if(Pe())return[];let n={"Iceflow-Secrets":t.join(" ")||"none"},o=fetch(e,{headers:n}).then(r=>r.json()),s=new Promise(r=>setTimeout(r,dp,[]));return Promise.race([o.catch(()=>[]),s])}var Jr=12,je=()=>{var e,t;return(t=(e=I("players"))==null?void 0:e.split(`
`).filter(Boolean))!=null?t:[]},ys=e=>W("players",[...new Set(e)].slice(0,Jr).join(`
`)),Jc=e=>e.length>0&&ys([...je(),...e]),$p=()=>I("playing","sessionStorage");function tl(e){ys([e,...je()]),W("playing",e,"sessionStorage")}var Se,_o,rn,an,xo,vs,Pn,V,el,ti,yo,nl,ol,ei,wo,ni,vo,ws=class{constructor(t,n,o){P(this,V);Re(this,"state",{players:[],barred:!1,proof:null});P(this,Se);P(this,_o);P(this,rn);P(this,an,[]);P(this,xo,[]);P(this,vs,je().length===0&&Vc().then(Jc));P(this,Pn,new Map);F(this,Se,t),F(this,_o,n),F(this,rn,o)}get me(){return this.state.players[0]}async refresh(){var a,c;je().length===0&&await _(this,vs),await b(this,V,el).call(this);let[t,n]=[je(),gs()],s=(await Promise.all(t.map(f=>_(this,Se).call(this,{type:"identify",token:f,label:n})))).map(f=>f.type==="you"?f:void 0);F(this,an,s.flatMap((f,u)=>f!=null&&f.player?{...f.player,token:t[u]}:[])),b(this,V,ti).call(this,s.some(f=>f==null?void 0:f.barred));let r=t.filter((f,u)=>{var m,p;return((m=s[u])==null?void 0:m.player)||((p=s[u])==null?void 0:p.barred)});r.some(f=>!_(this,xo).includes(f))&&Zr(F(this,xo,r)).then(Jc);let i=s[t.indexOf((c=(a=this.state.proof)==null?void 0:a.token)!=null?c:"")];i&&b(this,V,ol).call(this,i)}named(t){var o;let n=(o=_(this,Pn).get(t))!=null?o:b(this,V,nl).call(this,t);return _(this,Pn).set(t,n),n.finally(()=>_(this,Pn).delete(t))}async prove(t){let{proof:n}=this.state;if(!n)return;let{token:o,name:s}=n,r=await _(this,Se).call(this,{type:"sign_in",token:o,name:s,pin:t,label:gs()});if(r.type==="refused")return r;await this.refresh()}giveUp(){this.state.proof&&!this.state.proof.claim&&b(this,V,wo).call(this,this.state.proof.token),b(this,V,ni).call(this,null)}choose(t){tl(t),b(this,V,ti).call(this,this.state.barred)}async leave({number:t}){for(let{token:n}of _(this,an).filter(o=>o.number===t)){let o=await _(this,Se).call(this,{type:"sign_out",token:n});if(o.type==="refused")return _(this,rn).call(this,o);b(this,V,wo).call(this,n)}await this.refresh()}};Se=new WeakMap,_o=new WeakMap,rn=new WeakMap,an=new WeakMap,xo=new WeakMap,vs=new WeakMap,Pn=new WeakMap,V=new WeakSet,el=async function(){let t=I("invitation","sessionStorage");if(!t)return;W("invitation","","sessionStorage");let n=b(this,V,ei).call(this),o=await _(this,Se).call(this,{type:"sign_in",token:n,invitation:t,label:gs()});o.type==="refused"?(b(this,V,wo).call(this,n),_(this,rn).call(this,o)):tl(n)},ti=function(t){var r;let o=[..._(this,an).filter(({token:i})=>i===$p()),..._(this,an)].filter((i,a,c)=>c.findIndex(({number:f})=>f===i.number)===a),[s]=o;(s||t||I("named"))&&ls((r=s==null?void 0:s.name)!=null?r:""),W("named",s?"1":""),s&&W("playing",s.token,"sessionStorage"),b(this,V,vo).call(this,{players:o,barred:s?!!s.banned:t})},yo=function(t){let n=t.trim().toLowerCase(),o=this.state.players.find(s=>s.name.toLowerCase()===n);return o&&{name:o.name,player:o.token}},nl=async function(t){var i;let n=b(this,V,yo).call(this,t);if(n)return n;let o=b(this,V,ei).call(this),s=await _(this,Se).call(this,{type:"enrol",token:o,name:t});if(await this.refresh(),s.type==="you"&&s.player)return{name:s.player.name,player:o};let r=s.type==="refused"&&s.code==="name_taken"&&s.args.name;return r&&!b(this,V,yo).call(this,r)?(this.giveUp(),new Promise(a=>b(this,V,vo).call(this,{proof:{name:r,token:o,settle:a}}))):(b(this,V,wo).call(this,o),r?(i=b(this,V,yo).call(this,r))!=null?i:null:s.type==="refused"&&s.code==="too_many_players"?{name:t}:(s.type==="refused"&&_(this,rn).call(this,s),null))},ol=function({player:t,claim:n,denied:o}){var i;let s=this.state.proof;if(t)return b(this,V,ni).call(this,(i=b(this,V,yo).call(this,t.name))!=null?i:null);let r=o?"denied":s.claim?"lapsed":s.outcome;b(this,V,vo).call(this,{proof:{...s,claim:n,outcome:n?void 0:r}})},ei=function(){let[t,n]=[Et(),this.state.players.map(s=>s.token)],o=je().length<Jr?je():n.slice(0,Jr-1);return ys([...o,t]),t},wo=function(t){ys(je().filter(n=>n!==t))},ni=function(t){var n;(n=this.state.proof)==null||n.settle(t),b(this,V,vo).call(this,{proof:null})},vo=function(t){this.state={...this.state,...t},_(this,_o).call(this)};function sl(e){let t=e.length,n=0,o=0;for(;o<t;){let s=e.charCodeAt(o++);if((s&4294967168)===0){n++;continue}else if((s&4294965248)===0)n+=2;else{if(s>=55296&&s<=56319&&o<t){let r=e.charCodeAt(o);(r&64512)===56320&&(++o,s=((s&1023)<<10)+(r&1023)+65536)}(s&4294901760)===0?n+=3:n+=4}}return n}function Ap(e,t,n){let o=e.length,s=n,r=0;for(;r<o;){let i=e.charCodeAt(r++);if((i&4294967168)===0){t[s++]=i;continue}else if((i&4294965248)===0)t[s++]=i>>6&31|192;else{if(i>=55296&&i<=56319&&r<o){let a=e.charCodeAt(r);(a&64512)===56320&&(++r,i=((i&1023)<<10)+(a&1023)+65536)}(i&4294901760)===0?(t[s++]=i>>12&15|224,t[s++]=i>>6&63|128):(t[s++]=i>>18&7|240,t[s++]=i>>12&63|128,t[s++]=i>>6&63|128)}t[s++]=i&63|128}}var gp=new TextEncoder,yp=50;function wp(e,t,n){gp.encodeInto(e,t.subarray(n))}function rl(e,t,n){e.length>yp?wp(e,t,n):Ap(e,t,n)}var vp=4096;function oi(e,t,n){let o=t,s=o+n,r=[],i="";for(;o<s;){let a=e[o++];if((a&128)===0)r.push(a);else if((a&224)===192){let c=e[o++]&63;r.push((a&31)<<6|c)}else if((a&240)===224){let c=e[o++]&63,f=e[o++]&63;r.push((a&31)<<12|c<<6|f)}else if((a&248)===240){let c=e[o++]&63,f=e[o++]&63,u=e[o++]&63,m=(a&7)<<18|c<<12|f<<6|u;m>65535&&(m-=65536,r.push(m>>>10&1023|55296),m=56320|m&1023),r.push(m)}else r.push(a);r.length>=vp&&(i+=String.fromCharCode(...r),r.length=0)}return r.length>0&&(i+=String.fromCharCode(...r)),i}var _p=new TextDecoder,xp=200;function bp(e,t,n){let o=e.subarray(t,t+n);return _p.decode(o)}function il(e,t,n){return n>xp?bp(e,t,n):oi(e,t,n)}var cn=class{type;data;constructor(t,n){this.type=t,this.data=n}};var Ft=class e extends Error{constructor(t){super(t);let n=Object.create(e.prototype);Object.setPrototypeOf(this,n),Object.defineProperty(this,"name",{configurable:!0,enumerable:!1,value:e.name})}};function al(e,t,n){let o=n/4294967296,s=n;e.setUint32(t,o),e.setUint32(t+4,s)}function _s(e,t,n){let o=Math.floor(n/4294967296),s=n;e.setUint32(t,o),e.setUint32(t+4,s)}function xs(e,t){let n=e.getInt32(t),o=e.getUint32(t+4);return n*4294967296+o}function cl(e,t){let n=e.getUint32(t),o=e.getUint32(t+4);return n*4294967296+o}var kp=-1,Mp=4294967296-1,Sp=17179869184-1;function Ep({sec:e,nsec:t}){if(e>=0&&t>=0&&e<=Sp)if(t===0&&e<=Mp){let n=new Uint8Array(4);return new DataView(n.buffer).setUint32(0,e),n}else{let n=e/4294967296,o=e&4294967295,s=new Uint8Array(8),r=new DataView(s.buffer);return r.setUint32(0,t<<2|n&3),r.setUint32(4,o),s}else{let n=new Uint8Array(12),o=new DataView(n.buffer);return o.setUint32(0,t),_s(o,4,e),n}}function Cp(e){let t=e.getTime(),n=Math.floor(t/1e3),o=(t-n*1e3)*1e6,s=Math.floor(o/1e9);return{sec:n+s,nsec:o-s*1e9}}function Ip(e){if(e instanceof Date){let t=Cp(e);return Ep(t)}else return null}function Bp(e){let t=new DataView(e.buffer,e.byteOffset,e.byteLength);switch(e.byteLength){case 4:return{sec:t.getUint32(0),nsec:0};case 8:{let n=t.getUint32(0),o=t.getUint32(4),s=(n&3)*4294967296+o,r=n>>>2;return{sec:s,nsec:r}}case 12:{let n=xs(t,4),o=t.getUint32(0);return{sec:n,nsec:o}}default:throw new Ft(`Unrecognized data size for timestamp (expected 4, 8, or 12): ${e.length}`)}}function Op(e){let t=Bp(e);return new Date(t.sec*1e3+t.nsec/1e6)}var ll={type:kp,encode:Ip,decode:Op};var bs=class bs{__brand;builtInEncoders=[];builtInDecoders=[];encoders=[];decoders=[];constructor(){this.register(ll)}register({type:t,encode:n,decode:o}){if(t>=0)this.encoders[t]=n,this.decoders[t]=o;else{let s=-1-t;this.builtInEncoders[s]=n,this.builtInDecoders[s]=o}}tryToEncode(t,n){for(let o=0;o<this.builtInEncoders.length;o++){let s=this.builtInEncoders[o];if(s!=null){let r=s(t,n);if(r!=null){let i=-1-o;return new cn(i,r)}}}for(let o=0;o<this.encoders.length;o++){let s=this.encoders[o];if(s!=null){let r=s(t,n);if(r!=null){let i=o;return new cn(i,r)}}}return t instanceof cn?t:null}decode(t,n,o){let s=n<0?this.builtInDecoders[-1-n]:this.decoders[n];return s?s(t,n,o):new cn(n,t)}};Re(bs,"defaultCodec",new bs);var Un=bs;function Lp(e){return e instanceof ArrayBuffer||typeof SharedArrayBuffer<"u"&&e instanceof SharedArrayBuffer}function bo(e){return e instanceof Uint8Array?e:ArrayBuffer.isView(e)?new Uint8Array(e.buffer,e.byteOffset,e.byteLength):Lp(e)?new Uint8Array(e):Uint8Array.from(e)}var Tp=100,Dp=2048,ks=class e{extensionCodec;context;useBigInt64;maxDepth;initialBufferSize;sortKeys;forceFloat32;ignoreUndefined;forceIntegerToFloat;pos;view;bytes;entered=!1;constructor(t){var n,o,s,r,i,a,c,f;this.extensionCodec=(n=t==null?void 0:t.extensionCodec)!=null?n:Un.defaultCodec,this.context=t==null?void 0:t.context,this.useBigInt64=(o=t==null?void 0:t.useBigInt64)!=null?o:!1,this.maxDepth=(s=t==null?void 0:t.maxDepth)!=null?s:Tp,this.initialBufferSize=(r=t==null?void 0:t.initialBufferSize)!=null?r:Dp,this.sortKeys=(i=t==null?void 0:t.sortKeys)!=null?i:!1,this.forceFloat32=(a=t==null?void 0:t.forceFloat32)!=null?a:!1,this.ignoreUndefined=(c=t==null?void 0:t.ignoreUndefined)!=null?c:!1,this.forceIntegerToFloat=(f=t==null?void 0:t.forceIntegerToFloat)!=null?f:!1,this.pos=0,this.view=new DataView(new ArrayBuffer(this.initialBufferSize)),this.bytes=new Uint8Array(this.view.buffer)}clone(){return new e({extensionCodec:this.extensionCodec,context:this.context,useBigInt64:this.useBigInt64,maxDepth:this.maxDepth,initialBufferSize:this.initialBufferSize,sortKeys:this.sortKeys,forceFloat32:this.forceFloat32,ignoreUndefined:this.ignoreUndefined,forceIntegerToFloat:this.forceIntegerToFloat})}reinitializeState(){this.pos=0}encodeSharedRef(t){if(this.entered)return this.clone().encodeSharedRef(t);try{return this.entered=!0,this.reinitializeState(),this.doEncode(t,1),this.bytes.subarray(0,this.pos)}finally{this.entered=!1}}encode(t){if(this.entered)return this.clone().encode(t);try{return this.entered=!0,this.reinitializeState(),this.doEncode(t,1),this.bytes.slice(0,this.pos)}finally{this.entered=!1}}doEncode(t,n){if(n>this.maxDepth)throw new Error(`Too deep objects in depth ${n}`);t==null?this.encodeNil():typeof t=="boolean"?this.encodeBoolean(t):typeof t=="number"?this.forceIntegerToFloat?this.encodeNumberAsFloat(t):this.encodeNumber(t):typeof t=="string"?this.encodeString(t):this.useBigInt64&&typeof t=="bigint"?this.encodeBigInt64(t):this.encodeObject(t,n)}ensureBufferSizeToWrite(t){let n=this.pos+t;this.view.byteLength<n&&this.resizeBuffer(n*2)}resizeBuffer(t){let n=new ArrayBuffer(t),o=new Uint8Array(n),s=new DataView(n);o.set(this.bytes),this.view=s,this.bytes=o}encodeNil(){this.writeU8(192)}encodeBoolean(t){t===!1?this.writeU8(194):this.writeU8(195)}encodeNumber(t){!this.forceIntegerToFloat&&Number.isSafeInteger(t)?t>=0?t<128?this.writeU8(t):t<256?(this.writeU8(204),this.writeU8(t)):t<65536?(this.writeU8(205),this.writeU16(t)):t<4294967296?(this.writeU8(206),this.writeU32(t)):this.useBigInt64?this.encodeNumberAsFloat(t):(this.writeU8(207),this.writeU64(t)):t>=-32?this.writeU8(224|t+32):t>=-128?(this.writeU8(208),this.writeI8(t)):t>=-32768?(this.writeU8(209),this.writeI16(t)):t>=-2147483648?(this.writeU8(210),this.writeI32(t)):this.useBigInt64?this.encodeNumberAsFloat(t):(this.writeU8(211),this.writeI64(t)):this.encodeNumberAsFloat(t)}encodeNumberAsFloat(t){this.forceFloat32?(this.writeU8(202),this.writeF32(t)):(this.writeU8(203),this.writeF64(t))}encodeBigInt64(t){t>=BigInt(0)?(this.writeU8(207),this.writeBigUint64(t)):(this.writeU8(211),this.writeBigInt64(t))}writeStringHeader(t){if(t<32)this.writeU8(160+t);else if(t<256)this.writeU8(217),this.writeU8(t);else if(t<65536)this.writeU8(218),this.writeU16(t);else if(t<4294967296)this.writeU8(219),this.writeU32(t);else throw new Error(`Too long string: ${t} bytes in UTF-8`)}encodeString(t){let o=sl(t);this.ensureBufferSizeToWrite(5+o),this.writeStringHeader(o),rl(t,this.bytes,this.pos),this.pos+=o}encodeObject(t,n){let o=this.extensionCodec.tryToEncode(t,this.context);if(o!=null)this.encodeExtension(o);else if(Array.isArray(t))this.encodeArray(t,n);else if(ArrayBuffer.isView(t))this.encodeBinary(t);else if(typeof t=="object")this.encodeMap(t,n);else throw new Error(`Unrecognized object: ${Object.prototype.toString.apply(t)}`)}encodeBinary(t){let n=t.byteLength;if(n<256)this.writeU8(196),this.writeU8(n);else if(n<65536)this.writeU8(197),this.writeU16(n);else if(n<4294967296)this.writeU8(198),this.writeU32(n);else throw new Error(`Too large binary: ${n}`);let o=bo(t);this.writeU8a(o)}encodeArray(t,n){let o=t.length;if(o<16)this.writeU8(144+o);else if(o<65536)this.writeU8(220),this.writeU16(o);else if(o<4294967296)this.writeU8(221),this.writeU32(o);else throw new Error(`Too large array: ${o}`);for(let s of t)this.doEncode(s,n+1)}countWithoutUndefined(t,n){let o=0;for(let s of n)t[s]!==void 0&&o++;return o}encodeMap(t,n){let o=Object.keys(t);this.sortKeys&&o.sort();let s=this.ignoreUndefined?this.countWithoutUndefined(t,o):o.length;if(s<16)this.writeU8(128+s);else if(s<65536)this.writeU8(222),this.writeU16(s);else if(s<4294967296)this.writeU8(223),this.writeU32(s);else throw new Error(`Too large map object: ${s}`);for(let r of o){let i=t[r];this.ignoreUndefined&&i===void 0||(this.encodeString(r),this.doEncode(i,n+1))}}encodeExtension(t){if(typeof t.data=="function"){let o=t.data(this.pos+6),s=o.length;if(s>=4294967296)throw new Error(`Too large extension object: ${s}`);this.writeU8(201),this.writeU32(s),this.writeI8(t.type),this.writeU8a(o);return}let n=t.data.length;if(n===1)this.writeU8(212);else if(n===2)this.writeU8(213);else if(n===4)this.writeU8(214);else if(n===8)this.writeU8(215);else if(n===16)this.writeU8(216);else if(n<256)this.writeU8(199),this.writeU8(n);else if(n<65536)this.writeU8(200),this.writeU16(n);else if(n<4294967296)this.writeU8(201),this.writeU32(n);else throw new Error(`Too large extension object: ${n}`);this.writeI8(t.type),this.writeU8a(t.data)}writeU8(t){this.ensureBufferSizeToWrite(1),this.view.setUint8(this.pos,t),this.pos++}writeU8a(t){let n=t.length;this.ensureBufferSizeToWrite(n),this.bytes.set(t,this.pos),this.pos+=n}writeI8(t){this.ensureBufferSizeToWrite(1),this.view.setInt8(this.pos,t),this.pos++}writeU16(t){this.ensureBufferSizeToWrite(2),this.view.setUint16(this.pos,t),this.pos+=2}writeI16(t){this.ensureBufferSizeToWrite(2),this.view.setInt16(this.pos,t),this.pos+=2}writeU32(t){this.ensureBufferSizeToWrite(4),this.view.setUint32(this.pos,t),this.pos+=4}writeI32(t){this.ensureBufferSizeToWrite(4),this.view.setInt32(this.pos,t),this.pos+=4}writeF32(t){this.ensureBufferSizeToWrite(4),this.view.setFloat32(this.pos,t),this.pos+=4}writeF64(t){this.ensureBufferSizeToWrite(8),this.view.setFloat64(this.pos,t),this.pos+=8}writeU64(t){this.ensureBufferSizeToWrite(8),al(this.view,this.pos,t),this.pos+=8}writeI64(t){this.ensureBufferSizeToWrite(8),_s(this.view,this.pos,t),this.pos+=8}writeBigUint64(t){this.ensureBufferSizeToWrite(8),this.view.setBigUint64(this.pos,t),this.pos+=8}writeBigInt64(t){this.ensureBufferSizeToWrite(8),this.view.setBigInt64(this.pos,t),this.pos+=8}};function si(e,t){return new ks(t).encodeSharedRef(e)}function Ms(e){return`${e<0?"-":""}0x${Math.abs(e).toString(16).padStart(2,"0")}`}var Np=16,Rp=16,Ss=class{hit=0;miss=0;caches;maxKeyLength;maxLengthPerKey;constructor(t=Np,n=Rp){this.maxKeyLength=t,this.maxLengthPerKey=n,this.caches=[];for(let o=0;o<this.maxKeyLength;o++)this.caches.push([])}canBeCached(t){return t>0&&t<=this.maxKeyLength}find(t,n,o){let s=this.caches[o-1];t:for(let r of s){let i=r.bytes;for(let a=0;a<o;a++)if(i[a]!==t[n+a])continue t;return r.str}return null}store(t,n){let o=this.caches[t.length-1],s={bytes:t,str:n};o.length>=this.maxLengthPerKey?o[Math.random()*o.length|0]=s:o.push(s)}decode(t,n,o){let s=this.find(t,n,o);if(s!=null)return this.hit++,s;this.miss++;let r=oi(t,n,o),i=Uint8Array.prototype.slice.call(t,n,n+o);return this.store(i,r),r}};var ri="array",So="map_key",fl="map_value",zp=e=>{if(typeof e=="string"||typeof e=="number")return e;throw new Ft("The type of key must be string or number but "+typeof e)},ii=class{stack=[];stackHeadPosition=-1;get length(){return this.stackHeadPosition+1}top(){return this.stack[this.stackHeadPosition]}pushArrayState(t){let n=this.getUninitializedStateFromPool();n.type=ri,n.position=0,n.size=t,n.array=new Array(t)}pushMapState(t){let n=this.getUninitializedStateFromPool();n.type=So,n.readCount=0,n.size=t,n.map={}}getUninitializedStateFromPool(){if(this.stackHeadPosition++,this.stackHeadPosition===this.stack.length){let t={type:void 0,size:0,array:void 0,position:0,readCount:0,map:void 0,key:null};this.stack.push(t)}return this.stack[this.stackHeadPosition]}release(t){if(this.stack[this.stackHeadPosition]!==t)throw new Error("Invalid stack state. Released state is not on top of the stack.");if(t.type===ri){let o=t;o.size=0,o.array=void 0,o.position=0,o.type=void 0}if(t.type===So||t.type===fl){let o=t;o.size=0,o.map=void 0,o.readCount=0,o.type=void 0}this.stackHeadPosition--}reset(){this.stack.length=0,this.stackHeadPosition=-1}},Mo=-1,ai=new DataView(new ArrayBuffer(0)),Pp=new Uint8Array(ai.buffer);try{ai.getInt8(0)}catch(e){if(!(e instanceof RangeError))throw new Error("This module is not supported in the current JavaScript engine because DataView does not throw RangeError on out-of-bounds access")}var ul=new RangeError("Insufficient data"),Up=new Ss,Es=class e{extensionCodec;context;useBigInt64;rawStrings;maxStrLength;maxBinLength;maxArrayLength;maxMapLength;maxExtLength;keyDecoder;mapKeyConverter;totalPos=0;pos=0;view=ai;bytes=Pp;headByte=Mo;stack=new ii;entered=!1;constructor(t){var n,o,s,r,i,a,c,f,u;this.extensionCodec=(n=t==null?void 0:t.extensionCodec)!=null?n:Un.defaultCodec,this.context=t==null?void 0:t.context,this.useBigInt64=(o=t==null?void 0:t.useBigInt64)!=null?o:!1,this.rawStrings=(s=t==null?void 0:t.rawStrings)!=null?s:!1,this.maxStrLength=(r=t==null?void 0:t.maxStrLength)!=null?r:4294967295,this.maxBinLength=(i=t==null?void 0:t.maxBinLength)!=null?i:4294967295,this.maxArrayLength=(a=t==null?void 0:t.maxArrayLength)!=null?a:4294967295,this.maxMapLength=(c=t==null?void 0:t.maxMapLength)!=null?c:4294967295,this.maxExtLength=(f=t==null?void 0:t.maxExtLength)!=null?f:4294967295,this.keyDecoder=(t==null?void 0:t.keyDecoder)!==void 0?t.keyDecoder:Up,this.mapKeyConverter=(u=t==null?void 0:t.mapKeyConverter)!=null?u:zp}clone(){return new e({extensionCodec:this.extensionCodec,context:this.context,useBigInt64:this.useBigInt64,rawStrings:this.rawStrings,maxStrLength:this.maxStrLength,maxBinLength:this.maxBinLength,maxArrayLength:this.maxArrayLength,maxMapLength:this.maxMapLength,maxExtLength:this.maxExtLength,keyDecoder:this.keyDecoder})}reinitializeState(){this.totalPos=0,this.headByte=Mo,this.stack.reset()}setBuffer(t){let n=bo(t);this.bytes=n,this.view=new DataView(n.buffer,n.byteOffset,n.byteLength),this.pos=0}appendBuffer(t){if(this.headByte===Mo&&!this.hasRemaining(1))this.setBuffer(t);else{let n=this.bytes.subarray(this.pos),o=bo(t),s=new Uint8Array(n.length+o.length);s.set(n),s.set(o,n.length),this.setBuffer(s)}}hasRemaining(t){return this.view.byteLength-this.pos>=t}createExtraByteError(t){let{view:n,pos:o}=this;return new RangeError(`Extra ${n.byteLength-o} of ${n.byteLength} byte(s) found at buffer[${t}]`)}decode(t){if(this.entered)return this.clone().decode(t);try{this.entered=!0,this.reinitializeState(),this.setBuffer(t);let n=this.doDecodeSync();if(this.hasRemaining(1))throw this.createExtraByteError(this.pos);return n}finally{this.entered=!1}}*decodeMulti(t){if(this.entered){yield*this.clone().decodeMulti(t);return}try{for(this.entered=!0,this.reinitializeState(),this.setBuffer(t);this.hasRemaining(1);)yield this.doDecodeSync()}finally{this.entered=!1}}async decodeAsync(t){if(this.entered)return this.clone().decodeAsync(t);try{this.entered=!0;let n=!1,o;for await(let a of t){if(n)throw this.entered=!1,this.createExtraByteError(this.totalPos);this.appendBuffer(a);try{o=this.doDecodeSync(),n=!0}catch(c){if(!(c instanceof RangeError))throw c}this.totalPos+=this.pos}if(n){if(this.hasRemaining(1))throw this.createExtraByteError(this.totalPos);return o}let{headByte:s,pos:r,totalPos:i}=this;throw new RangeError(`Insufficient data in parsing ${Ms(s)} at ${i} (${r} in the current buffer)`)}finally{this.entered=!1}}decodeArrayStream(t){return this.decodeMultiAsync(t,!0)}decodeStream(t){return this.decodeMultiAsync(t,!1)}async*decodeMultiAsync(t,n){if(this.entered){yield*this.clone().decodeMultiAsync(t,n);return}try{this.entered=!0;let o=n,s=-1;for await(let r of t){if(n&&s===0)throw this.createExtraByteError(this.totalPos);this.appendBuffer(r),o&&(s=this.readArraySize(),o=!1,this.complete());try{for(;yield this.doDecodeSync(),--s!==0;);}catch(i){if(!(i instanceof RangeError))throw i}this.totalPos+=this.pos}}finally{this.entered=!1}}doDecodeSync(){t:for(;;){let t=this.readHeadByte(),n;if(t>=224)n=t-256;else if(t<192)if(t<128)n=t;else if(t<144){let s=t-128;if(s!==0){this.pushMapState(s),this.complete();continue t}else n={}}else if(t<160){let s=t-144;if(s!==0){this.pushArrayState(s),this.complete();continue t}else n=[]}else{let s=t-160;n=this.decodeString(s,0)}else if(t===192)n=null;else if(t===194)n=!1;else if(t===195)n=!0;else if(t===202)n=this.readF32();else if(t===203)n=this.readF64();else if(t===204)n=this.readU8();else if(t===205)n=this.readU16();else if(t===206)n=this.readU32();else if(t===207)this.useBigInt64?n=this.readU64AsBigInt():n=this.readU64();else if(t===208)n=this.readI8();else if(t===209)n=this.readI16();else if(t===210)n=this.readI32();else if(t===211)this.useBigInt64?n=this.readI64AsBigInt():n=this.readI64();else if(t===217){let s=this.lookU8();n=this.decodeString(s,1)}else if(t===218){let s=this.lookU16();n=this.decodeString(s,2)}else if(t===219){let s=this.lookU32();n=this.decodeString(s,4)}else if(t===220){let s=this.readU16();if(s!==0){this.pushArrayState(s),this.complete();continue t}else n=[]}else if(t===221){let s=this.readU32();if(s!==0){this.pushArrayState(s),this.complete();continue t}else n=[]}else if(t===222){let s=this.readU16();if(s!==0){this.pushMapState(s),this.complete();continue t}else n={}}else if(t===223){let s=this.readU32();if(s!==0){this.pushMapState(s),this.complete();continue t}else n={}}else if(t===196){let s=this.lookU8();n=this.decodeBinary(s,1)}else if(t===197){let s=this.lookU16();n=this.decodeBinary(s,2)}else if(t===198){let s=this.lookU32();n=this.decodeBinary(s,4)}else if(t===212)n=this.decodeExtension(1,0);else if(t===213)n=this.decodeExtension(2,0);else if(t===214)n=this.decodeExtension(4,0);else if(t===215)n=this.decodeExtension(8,0);else if(t===216)n=this.decodeExtension(16,0);else if(t===199){let s=this.lookU8();n=this.decodeExtension(s,1)}else if(t===200){let s=this.lookU16();n=this.decodeExtension(s,2)}else if(t===201){let s=this.lookU32();n=this.decodeExtension(s,4)}else throw new Ft(`Unrecognized type byte: ${Ms(t)}`);this.complete();let o=this.stack;for(;o.length>0;){let s=o.top();if(s.type===ri)if(s.array[s.position]=n,s.position++,s.position===s.size)n=s.array,o.release(s);else continue t;else if(s.type===So){if(n==="__proto__")throw new Ft("The key __proto__ is not allowed");s.key=this.mapKeyConverter(n),s.type=fl;continue t}else if(s.map[s.key]=n,s.readCount++,s.readCount===s.size)n=s.map,o.release(s);else{s.key=null,s.type=So;continue t}}return n}}readHeadByte(){return this.headByte===Mo&&(this.headByte=this.readU8()),this.headByte}complete(){this.headByte=Mo}readArraySize(){let t=this.readHeadByte();switch(t){case 220:return this.readU16();case 221:return this.readU32();default:{if(t<160)return t-144;throw new Ft(`Unrecognized array type byte: ${Ms(t)}`)}}}pushMapState(t){if(t>this.maxMapLength)throw new Ft(`Max length exceeded: map length (${t}) > maxMapLengthLength (${this.maxMapLength})`);this.stack.pushMapState(t)}pushArrayState(t){if(t>this.maxArrayLength)throw new Ft(`Max length exceeded: array length (${t}) > maxArrayLength (${this.maxArrayLength})`);this.stack.pushArrayState(t)}decodeString(t,n){return!this.rawStrings||this.stateIsMapKey()?this.decodeUtf8String(t,n):this.decodeBinary(t,n)}decodeUtf8String(t,n){var r;if(t>this.maxStrLength)throw new Ft(`Max length exceeded: UTF-8 byte length (${t}) > maxStrLength (${this.maxStrLength})`);if(this.bytes.byteLength<this.pos+n+t)throw ul;let o=this.pos+n,s;return this.stateIsMapKey()&&((r=this.keyDecoder)!=null&&r.canBeCached(t))?s=this.keyDecoder.decode(this.bytes,o,t):s=il(this.bytes,o,t),this.pos+=n+t,s}stateIsMapKey(){return this.stack.length>0?this.stack.top().type===So:!1}decodeBinary(t,n){if(t>this.maxBinLength)throw new Ft(`Max length exceeded: bin length (${t}) > maxBinLength (${this.maxBinLength})`);if(!this.hasRemaining(t+n))throw ul;let o=this.pos+n,s=this.bytes.subarray(o,o+t);return this.pos+=n+t,s}decodeExtension(t,n){if(t>this.maxExtLength)throw new Ft(`Max length exceeded: ext length (${t}) > maxExtLength (${this.maxExtLength})`);let o=this.view.getInt8(this.pos+n),s=this.decodeBinary(t,n+1);return this.extensionCodec.decode(s,o,this.context)}lookU8(){return this.view.getUint8(this.pos)}lookU16(){return this.view.getUint16(this.pos)}lookU32(){return this.view.getUint32(this.pos)}readU8(){let t=this.view.getUint8(this.pos);return this.pos++,t}readI8(){let t=this.view.getInt8(this.pos);return this.pos++,t}readU16(){let t=this.view.getUint16(this.pos);return this.pos+=2,t}readI16(){let t=this.view.getInt16(this.pos);return this.pos+=2,t}readU32(){let t=this.view.getUint32(this.pos);return this.pos+=4,t}readI32(){let t=this.view.getInt32(this.pos);return this.pos+=4,t}readU64(){let t=cl(this.view,this.pos);return this.pos+=8,t}readI64(){let t=xs(this.view,this.pos);return this.pos+=8,t}readU64AsBigInt(){let t=this.view.getBigUint64(this.pos);return this.pos+=8,t}readI64AsBigInt(){let t=this.view.getBigInt64(this.pos);return this.pos+=8,t}readF32(){let t=this.view.getFloat32(this.pos);return this.pos+=4,t}readF64(){let t=this.view.getFloat64(this.pos);return this.pos+=8,t}};function ci(e,t){return new Es(t).decode(e)}var ml,pl;(pl=(ml=TextEncoder.prototype).encodeInto)!=null||(ml.encodeInto=function(e,t){let n=new TextEncoder().encode(e);return t.set(n),{read:e.length,written:n.length}});var Fp=1,dl=3e3,jn=1e4,jp=1500,Wp=4e4,Cs=100,Hp=2e3,Wn,Eo,Co,Yt,$e,We,Ee,un,fn,Hn,Io,Ae,et,Is,li,hl,ui,$l,ln,Fn,Bs=class{constructor(t,n,o){P(this,et);P(this,Wn);P(this,Eo);P(this,Co);P(this,Yt);P(this,$e,!1);P(this,We,!1);P(this,Ee,Cs);P(this,un,jn);P(this,fn,0);P(this,Hn,0);P(this,Io);P(this,Ae,new Map);F(this,Wn,t),F(this,Eo,n),F(this,Co,o),b(this,et,Is).call(this);let s=setInterval(()=>_(this,$e)&&b(this,et,ln).call(this,{type:"ping"}),dl),r=()=>{document.hidden||Date.now()-_(this,fn)<2*dl||(F(this,Ee,Cs),_(this,$e)?b(this,et,ui).call(this,jp):_(this,fn)&&this.restart())};document.addEventListener("visibilitychange",r),document.addEventListener("resume",r),addEventListener("online",r),F(this,Io,()=>{clearInterval(s),document.removeEventListener("visibilitychange",r),document.removeEventListener("resume",r),removeEventListener("online",r)})}close(){_(this,Io).call(this),this.restart(),clearTimeout(_(this,Hn))}ask(t){let n={...t,id:Et()};return _(this,$e)&&b(this,et,ln).call(this,n),new Promise(o=>_(this,Ae).set(n.id,{message:n,settle:o}))}askOnce(t){let n={...t,id:Et()};return new Promise(o=>{if(!_(this,$e))return o(void 0);_(this,Ae).set(n.id,{message:n,settle:o,lapse:()=>o(void 0)}),b(this,et,ln).call(this,n)})}retry(){F(this,Ee,Cs),F(this,We,!0),this.restart()}restart(){for(let[t,{lapse:n}]of _(this,Ae))n&&_(this,Ae).delete(t),n==null||n();b(this,et,li).call(this),F(this,$e,!1),_(this,We)||Mc(),_(this,Co).call(this,!_(this,We)),b(this,et,Fn).call(this,_(this,Ee)*(.5+Math.random()/2),()=>b(this,et,Is).call(this)),F(this,Ee,Math.min(_(this,Ee)*2,Hp))}};Wn=new WeakMap,Eo=new WeakMap,Co=new WeakMap,Yt=new WeakMap,$e=new WeakMap,We=new WeakMap,Ee=new WeakMap,un=new WeakMap,fn=new WeakMap,Hn=new WeakMap,Io=new WeakMap,Ae=new WeakMap,et=new WeakSet,Is=function(t){var s;F(this,We,!1);try{F(this,Yt,(s=qp())!=null?s:new WebSocket(kc(_(this,Wn))))}catch(r){return console.warn(r),b(this,et,Fn).call(this,0,()=>this.restart())}let n=_(this,Yt);n.binaryType="arraybuffer";let o=()=>b(this,et,ln).call(this,{type:"hello",protocol:Fp,password:t});n.readyState===WebSocket.OPEN?o():n.onopen=o,n.onmessage=({data:r})=>{let i=ci(r);(_(this,$e)||!b(this,et,hl).call(this,i,!!t))&&b(this,et,$l).call(this,i)},n.onclose=()=>this.restart(),b(this,et,Fn).call(this,_(this,un),()=>{_(this,fn)||F(this,un,Math.min(_(this,un)*2,Wp)),this.restart()})},li=function(){_(this,Yt)&&(_(this,Yt).onopen=_(this,Yt).onmessage=_(this,Yt).onclose=null,_(this,Yt).close(),F(this,Yt,void 0))},hl=function(t,n){let o=t.type==="refused"&&t.code==="password_needed";if(!o&&t.type!=="welcome")return!1;let s=t.type==="welcome"?t.server_id:t.args.server_id,r=I("password");if(s!==Cn)Pe()||Gp(),this.restart();else if(o&&r&&!n)b(this,et,li).call(this),b(this,et,Is).call(this,r);else return!1;return!0},ui=function(t){b(this,et,ln).call(this,{type:"ping"}),b(this,et,Fn).call(this,t,()=>this.restart())},$l=function(t){var o;F(this,fn,Date.now()),F(this,We,!0),F(this,un,jn),b(this,et,Fn).call(this,jn,()=>document.hidden?b(this,et,ui).call(this,jn):this.restart());let n=t.type==="welcome"?[..._(this,Ae).values()]:[];t.type==="welcome"&&(F(this,$e,!0),F(this,Ee,Cs)),(t.type==="welcome"||t.type==="address_changed")&&Sc(_(this,Wn),t),_(this,Eo).call(this,t);for(let{message:s}of n)b(this,et,ln).call(this,s);"id"in t&&t.id&&((o=_(this,Ae).get(t.id))==null||o.settle(t),_(this,Ae).delete(t.id))},ln=function(t){var n;((n=_(this,Yt))==null?void 0:n.readyState)===WebSocket.OPEN&&_(this,Yt).send(si(t,{ignoreUndefined:!0}))},Fn=function(t,n){clearTimeout(_(this,Hn)),F(this,Hn,setTimeout(n,t))};function Gp(){var e;Date.now()-Number((e=I("reloaded","sessionStorage"))!=null?e:0)<jn||(W("reloaded",`${Date.now()}`,"sessionStorage"),location.reload())}function qp(){let e=window,t=e.early;if(e.early=void 0,t&&t.readyState<=WebSocket.OPEN&&performance.now()<jn/2)return t;t==null||t.close()}var Qp=250,Al=15*1024,Kp={ask:{type:"join"},withdraw:{type:"admit",agree:!1},head_start:{type:"set_seat"},guide:{type:"set_seat"},outfit:{type:"set_seat"}},ae,Gn,ge,qn,mn,pn,Qn,Oo,Lo,T,fi,dn,di,Bo,yl,wl,vl,mi,lt,Os=class{constructor(t){P(this,T);Re(this,"state",{server:null,reconnecting:!1,unreachable:!1,turnedAway:null,password:null,lobbyEdition:0,claimsEdition:0,table:null,noTable:null,pending:!1,notice:null});P(this,ae);P(this,Gn,new Set);P(this,ge,null);P(this,qn,new Map);P(this,mn,Promise.resolve());P(this,pn,Promise.resolve());P(this,Qn,!1);P(this,Oo,0);P(this,Lo,0);F(this,ae,new Bs(t,n=>b(this,T,wl).call(this,n),n=>b(this,T,lt).call(this,{reconnecting:!0,unreachable:n}))),this.url=t,this.identity=new ws(n=>this.query(n),()=>(this.events.follow(),b(this,T,lt).call(this,{lobbyEdition:this.state.lobbyEdition+1})),n=>b(this,T,lt).call(this,{notice:n})),this.events=new $s(_(this,ae),()=>{var n;return(n=this.identity.me)==null?void 0:n.token},()=>b(this,T,lt).call(this,{}))}subscribe(t){return _(this,Gn).add(t),t(this.state),()=>_(this,Gn).delete(t)}get connected(){return!!this.state.server&&!this.state.reconnecting}now(){return(this.connected?Date.now():_(this,Lo))+_(this,Oo)}query(t){return _(this,ae).ask(t)}async tables(t){let n=await b(this,T,dn).call(this,"codes"in t?{type:"find_tables",...t}:{type:"list_tables",...t});return n.type==="tables"?n:{tables:[],more:!1}}async importRecord(t){for(let n=0;n<t.size;n+=Al){let o=new Uint8Array(await t.slice(n,n+Al).arrayBuffer()),s=await this.query({type:"upload",offset:n,content:o});if(s.type==="refused")return s}return b(this,T,fi).call(this,{type:"import",size:t.size})}async make(t,...n){let o=await b(this,T,fi).call(this,t,n);return typeof o=="string"?o:(b(this,T,lt).call(this,{notice:o}),null)}follow(t,n){F(this,ge,new As(t,n)),b(this,T,Bo).call(this)}unfollow(){var t;(t=_(this,ge))==null||t.stop(),F(this,ge,null),b(this,T,lt).call(this,{table:null,noTable:null}),_(this,ae).askOnce({type:"unwatch"})}async sitting(t,n){await _(this,mn);let[{me:o},s]=[this.identity,t.trim()];if(!s)return o?{name:o.name,player:o.token}:{name:n};let r=await this.identity.named(s);return o||await b(this,T,Bo).call(this),r}playAs(t){return this.identity.choose(t),b(this,T,Bo).call(this)}asHost(t){var n;return b(this,T,dn).call(this,gl(t,(n=I("host"))!=null?n:""))}tell(t){return b(this,T,dn).call(this,t)}get token(){var t;return(t=_(this,ge))==null?void 0:t.token}may(t,n){let o=this.state.table&&Dn(this.state.table,t,n);if(!o)return;let s=o.as_host&&{token:I("host")};return r=>this.act({type:t,seat:n,...Kp[t],...r,...s})}async act(t){let n=_(this,ge);if(!n)return!1;await _(this,pn),n.keep();let o={token:n.token,...t,table:n.code};return(await b(this,T,dn).call(this,o)).type==="accepted"}async decide({revision:t},n){if(this.state.pending)return!1;b(this,T,lt).call(this,{pending:!0,notice:null});let o=await this.act(n?{type:"play",revision:t,step:n}:{type:"undo",revision:t});return b(this,T,lt).call(this,{pending:!1}),o}tryPassword(t){W("password",t),b(this,T,lt).call(this,{password:"checking"}),_(this,ae).retry()}dismissNotice(){b(this,T,lt).call(this,{notice:null})}};ae=new WeakMap,Gn=new WeakMap,ge=new WeakMap,qn=new WeakMap,mn=new WeakMap,pn=new WeakMap,Qn=new WeakMap,Oo=new WeakMap,Lo=new WeakMap,T=new WeakSet,fi=async function(t,n=[]){var a;let o=(a=this.identity.me)==null?void 0:a.token,s=o!=null?o:Et(),r=await this.query(gl(t,s));if(r.type==="refused")return r;let i=r.table;o||Dt(i,s),(!o||t.type==="import")&&nn(i,!0);for(let c of n)await b(this,T,dn).call(this,{type:"add_bot",table:i,token:s,level:c});return i},dn=async function(t){let n=JSON.stringify(t),o="token"in t&&_(this,qn).get(n)||_(this,ae).ask(t);_(this,qn).set(n,o);let s=await o;return _(this,qn).delete(n),s.type==="refused"&&b(this,T,lt).call(this,{notice:s}),s},di=function(){F(this,mn,this.identity.refresh()),_(this,mn).then(()=>this.events.follow(!0)),b(this,T,Bo).call(this)},Bo=function(){let t=_(this,mn).then(()=>t===_(this,pn)?b(this,T,yl).call(this):_(this,pn));return F(this,pn,t)},yl=async function(){var o;let{players:t}=this.identity.state,n=await((o=_(this,ge))==null?void 0:o.watch(_(this,ae),()=>this.state.table,t));n&&b(this,T,lt).call(this,{table:null,noTable:n})},wl=function(t){var s;let{table:n,lobbyEdition:o}=this.state;if(F(this,Lo,Date.now()),"time"in t&&F(this,Oo,t.time-Date.now()),this.events.hear(t),t.type==="welcome"){let r={reconnecting:!1,unreachable:!1,turnedAway:null,password:null},i=(n==null?void 0:n.view.clocks)&&{...n.view.clocks,running:void 0},a=n&&{...n,view:{...n.view,clocks:i}};b(this,T,lt).call(this,{...r,server:t,table:a,lobbyEdition:o+1}),b(this,T,di).call(this)}else if(t.type==="you_changed")b(this,T,di).call(this);else if(t.type==="server_changed"){let{server:r}=this.state;b(this,T,lt).call(this,{server:r&&{...r,name:t.name,offers:t.offers}})}else if(t.type==="address_changed"){let{server:r}=this.state;b(this,T,lt).call(this,{server:r&&{...r,url:t.url,named_url:t.named_url}})}else if(t.type==="claims_changed")b(this,T,lt).call(this,{claimsEdition:this.state.claimsEdition+1});else if(t.type==="lobby_changed")setTimeout(()=>b(this,T,lt).call(this,{lobbyEdition:this.state.lobbyEdition+1}),Qp);else if(t.type==="refused"&&!t.id)t.code==="no_such_table"?b(this,T,lt).call(this,{table:null,noTable:t}):this.connected?b(this,T,lt).call(this,{notice:t}):b(this,T,vl).call(this,t);else if(t.type==="snapshot"&&t.view.code===((s=_(this,ge))==null?void 0:s.code))b(this,T,lt).call(this,{table:Vr(t,n),noTable:null}),b(this,T,mi).call(this);else if(n){let r=this.identity.state.players.every(({token:a})=>a!==this.token);t.type==="role"&&t.seats.length>0&&r&&nn(n.view.code,!0),t.type==="role"&&I("host")&&!t.host&&(W("host",""),b(this,T,lt).call(this,{notice:"link.old_host"}));let i=Yc(n,t);i?i!==n&&b(this,T,lt).call(this,{table:i}):_(this,ae).restart(),i&&i.view.chat_edition!==n.view.chat_edition&&b(this,T,mi).call(this)}},vl=function(t){let{turnedAway:n,password:o}=this.state;t.code==="wrong_password"&&W("password","");let s=t.code==="password_needed"&&n&&o!=="checking",r={turnedAway:t,password:o&&"checked"};b(this,T,lt).call(this,{unreachable:!1,...s?{}:r})},mi=async function(){if(!_(this,Qn)){F(this,Qn,!0);for(let t;(t=this.state.table&&Yp(this.state.table))&&(await b(this,T,dn).call(this,t)).type!=="refused";);F(this,Qn,!1)}},lt=function(t){this.state={...this.state,...t};for(let n of _(this,Gn))n(this.state)};var gl=(e,t)=>Object.assign({},e,{token:t});function Yp(e){let{code:t,step_count:n,chat_count:o=0}=e.view;return e.steps.length<n?{type:"list_steps",table:t,after:e.steps.length}:ho(e)<o?{type:"list_chat",table:t,after:ho(e)}:null}var _l="#17293b",pi="M-11-11a11 11.5 0 1 1 22 0 11 10 0 1 1-22 0z",xl=[{hood:pi,badge:"M-4 7a4 4 0 1 0 8 0 4 4 0 1 0-8 0"},{hood:"M0-31C5-24 11-18 11-11A11 10 0 1 1-11-11C-11-18-5-24 0-31z",badge:"M0 2l5 9H-5z"},{hood:"M-10-24h20q3 0 3 3v16q0 4-4 4H-9q-4 0-4-4v-16q0-3 3-3z",badge:"M-4 3h8v8h-8z"},{hood:"M-5-21a5.5 5.5 0 1 0-5.5 6A11 10.5 0 1 0 10.5-15a5.5 5.5 0 1 0-5.5-6q-5-2-10 0z",badge:"M0 1.5l5 5.5-5 5.5-5-5.5z"},{hood:"M-11-11-13-29-6-23 0-31 6-23 13-29 11-11A11 10 0 1 1-11-11z",badge:"M0 1l1.7 3.9 4.2.4-3.2 2.8 1 4.1L0 10l-3.7 2.2 1-4.1-3.2-2.8 4.2-.4z"},{hood:pi,behind:"M-8-12q-14-1-12-18 4 9 14 9zM8-12q14-1 12-18-4 9-14 9z",badge:"M-1.8 2h3.6v3.2H5v3.6H1.8V12h-3.6V8.8H-5V5.2h3.2z"},{hood:"M-9-17C-20-33-4-37-2-21h4C4-37 20-33 9-17A11 10.5 0 1 1-9-17z",badge:"M0 12C-9 6-4 0 0 4 4 0 9 6 0 12z"},{hood:pi,over:"M-19-16q2-4 10-5l2-9H7l2 9q8 1 10 5-19-2-38 0z",badge:"M0 12l5-9H-5z"}],hi=xl.map((e,t)=>t),$i=[0,1,2,3,4,5],Ce=({colour:e,figure:t=e})=>t===e?`explorer-${e}`:`explorer-${e}-${t}`,Kn=({colours:e,figures:t=e},n)=>({colour:e[n],figure:t[n]}),Rt=(e,t)=>Ce(Kn(e,t)),bl=({colours:e,figures:t},n)=>Ce({colour:n,figure:t==null?void 0:t[e.indexOf(n)]}),kl=()=>[xl.map(Xp),$i.flatMap(e=>hi.map(t=>l`<use
          id=${Ce({colour:e,figure:t})}
          class="colour-${e}"
          href="#figure-${t}"
        />`))];function Xp({hood:e,badge:t,behind:n,over:o},s){return l`
    <g id="figure-${s}" stroke=${_l} stroke-width="1.6" stroke-linejoin="round">
      <ellipse cy="21" rx="14" ry="3.5" fill=${_l} opacity="0.25" stroke="none" />
      <path d="M-8 14h6v7h-8q0-3 2-3zM8 14H2v7h8q0-3-2-3z" fill="#4a3626" />
      <path d="M-7-4q-8 3-9 14l4 1 1-2-1 7h24l-1-7 1 2 4-1Q15-1 7-4z" fill="currentColor" />
      <rect x="-12.5" y="13.5" width="25" height="4" rx="2" fill="#fff8ea" stroke-width="1.2" />
      <path d=${t} fill="#fff" stroke-width="0.6" />
      ${n&&l`<path d=${n} fill="#fff8ea" />`}
      <path d=${e} fill="currentColor" />
      <circle cy="-11" r="7.8" fill="#fff8ea" stroke="none" />
      <circle cy="-11" r="5.2" fill="#d9a074" stroke="none" />
      <path d="M-2.2-12v1M2.2-12v1" stroke-linecap="round" />
      ${o&&l`<path d=${o} fill="currentColor" />`}
    </g>
  `}var Ie="#17293b";function Ai(){return l`
    <svg class="art" aria-hidden="true">
      <defs>
        <linearGradient id="ice" x2="0.6" y2="1">
          <stop stop-color="#ffffff" />
          <stop offset="1" stop-color="#cfe9f7" />
        </linearGradient>
        <radialGradient id="deep" cx="0.5" cy="0.42" r="0.75">
          <stop stop-color="#135583" />
          <stop offset="1" stop-color="#082c4c" />
        </radialGradient>
        ${kl()} ${Vp()} ${Zp()} ${Jp()} ${th()} ${eh()} ${nh()}
        <g id="rope-due" fill="none" stroke="#ffd9a0" stroke-width="2" stroke-linecap="round">
          <circle cy="-1" r="5.8" />
          <circle cy="-1" r="1.9" />
          <path d="M1 5q2 3 6 2" />
        </g>
        <path id="fish-due" fill="#a5f0f7" d="M-7.5 0Q-2-9 3.5-1.5L7.5-5V5L3.5 1.5Q-2 9-7.5 0z" />
        <g id="floe" stroke=${Ie} stroke-width="1.5" stroke-linejoin="round">
          <path d="M-14 0-7-12H7L14 0 7 12H-7z" fill="url(#ice)" />
        </g>
        <g id="card" stroke=${Ie} stroke-width="1.5">
          <rect
            x="-11"
            y="-11"
            width="16"
            height="22"
            rx="3"
            fill="#8fc3e4"
            transform="rotate(-12)"
          />
          <rect x="-5" y="-11" width="16" height="22" rx="3" fill="#f4ead2" transform="rotate(8)" />
        </g>
      </defs>
    </svg>
  `}function mt({name:e,label:t}){let n=e.startsWith("explorer")?"-27 -32 54 54":["bear","tent","hut"].includes(e)?"-30 -32 60 60":"-16 -16 32 32";return l`
    <svg class="icon" viewBox=${n} role="img" aria-label=${t} aria-hidden=${!t}>
      <use href="#${e}" />
    </svg>
  `}var J=({of:e,seat:t})=>l`<${mt} name=${Rt(e,t)} />`;function Vp(){return l`
    <g id="bear" stroke=${Ie} stroke-width="1.8" stroke-linejoin="round" stroke-linecap="round">
      <ellipse cx="2" cy="17" rx="24" ry="4" fill=${Ie} opacity="0.25" stroke="none" />
      <path d="M-4 4v12h7l1-12M9 4l1 12h7V4" fill="#d9cba6" />
      <circle cx="-14" cy="-13" r="3" fill="#d9cba6" />
      <path
        fill="#fff3d1"
        d="M-29-3l7-5q3-5 9-4l6 1q6-4 13-3 17-2 20 11 1 7-1 11v9h-9q0-3 2-3l-4-7q-9 3-18 0l-2 10h-9q0-3 2-3l-1-12q-6 1-13-1z"
      />
      <circle cx="-28" cy="-2.5" r="1.4" fill=${Ie} />
      <path d="M-20-6.5v.3" stroke-width="2.4" />
    </g>
  `}function Zp(){let e="M-10-1a10 9 0 1 0 20 0 10 9 0 1 0-20 0M-5.5-1a5.5 4.8 0 1 0 11 0 5.5 4.8 0 1 0-11 0M3 8q4 4 10 3";return l`
    <g id="rope" fill="none" stroke-linecap="round">
      <path d=${e} stroke="#46290f" stroke-width="5.6" />
      <path d=${e} stroke="#dba356" stroke-width="3.2" />
      <path
        d=${e}
        stroke="#8d5a22"
        stroke-width="3.2"
        stroke-dasharray="1 3"
        stroke-linecap="butt"
      />
    </g>
  `}function Jp(){return l`
    <g id="fish" stroke=${Ie} stroke-width="1.4" stroke-linejoin="round" transform="rotate(-15)">
      <path d="M6 0l9-7-2 7 2 7zM-4-6l5-4 2 6z" fill="#1b8fa6" />
      <path d="M-15 0Q-5-13 9 0-5 13-15 0z" fill="#4fd0dc" />
      <path d="M-6.5-4q2.5 4 0 8" fill="none" stroke-width="1" />
      <circle cx="-10" cy="-1" r="1.2" fill=${Ie} stroke="none" />
    </g>
  `}function th(){return l`
    <g id="hut" stroke=${Ie} stroke-width="1.6" stroke-linejoin="round">
      <path d="M9-20h6v12H9z" fill="#6b7480" />
      <path d="M-19-2 0-17 19-2v19h-38z" fill="#9c5a3c" />
      <path d="M-19 4h38M-19 10h38" stroke="#6e3a25" stroke-width="1" />
      <path d="M-24 0 0-20 24 0l-3 3L0-13-21 3z" fill="#fff" />
      <path d="M-12 17V3h9v14z" fill="#4a2b1b" />
      <path d="M4 2h9v8H4z" fill="#ffd66b" />
    </g>
  `}function eh(){return l`
    <g id="tent" stroke=${Ie} stroke-width="1.6" stroke-linejoin="round">
      <path d="M0-16v-15l13 4-13 5" fill="#e4472b" />
      <path d="M0-18Q-9 3-25 17h50Q9 3 0-18z" fill="#f5c752" />
      <path d="M0-18Q9 3 25 17H9Q2 2 0-18z" fill="#dd9f2f" />
      <path d="M0-3Q-3 10-8 17H8Q3 10 0-3z" fill="#5a3a1a" />
    </g>
  `}function nh(){return l`
    <g id="crag" stroke-linejoin="round">
      <path d="M-32 22-10-22 3-2l9-11 21 35z" fill="#8095a8" />
      <path d="M-10-22 3-2l9-11 21 35H15L10 2 4 10l3 12H-6l3-16z" fill="#617689" />
      <path d="M-10-22l9 14-5-1-3 6-4-6-6 4zM12-13l7 12-5-2-3 4-5-7z" fill="#fff" />
    </g>
  `}function ye(e,t,n){let[o,s]=g(null);return x(()=>{let r=!0;return e.query(t).then(i=>r&&s(i)),()=>{r=!1}},[JSON.stringify(t),n]),o}function l1(e,t,n){let o=ye(e,t,n),[s,r]=g({first:o,pages:[]}),i=s.first===o?s.pages:[],a=[o,...i].flatMap(m=>(m==null?void 0:m.type)==="games"?m:[]),c=a.flatMap(m=>m.games);async function f(){let m=await e.query({...t,before:c[c.length-1].number});r({first:o,pages:[...i,m]})}let u=a[a.length-1];return{first:a[0],games:c,more:u!=null&&u.more?f:void 0}}function Ml(e,t,n){var o;return rt(()=>(e.follow(t,n),()=>e.unfollow()),[]),((o=e.state.table)==null?void 0:o.view.code)===t?e.state.table:null}function Be({label:e,question:t,onConfirm:n,step:o}){let[s,r]=g(!1),i=L(null);if(rt(()=>{var c;return(c=i.current)==null?void 0:c.focus()},[s]),!s)return l`<button data-step=${o} onClick=${()=>r(!0)}>${e}</button>`;let a=()=>(r(!1),n());return l`
    <span class="asking" role="group" aria-label=${t}>
      <span>${t}</span>
      <button ref=${i} onClick=${()=>r(!1)}>${d("common.no")}</button>
      <button class="grave" onClick=${a}>${d("common.yes")}</button>
    </span>
  `}var Sl={arrow:"M0 8V-8M-6-2l6-6 6 6",back:"M3-8l-8 8 8 8",next:"M-3-8l8 8-8 8",first:"M7-8l-8 8 8 8M-7-8V8",last:"M-7-8l8 8-8 8M7-8V8",play:"M-5-8 8 0-5 8z",pause:"M-4-8V8M4-8V8",cw:"M7 4A8 8 0 1 1 7-4M8-10v7H1",ccw:"M-7 4A8 8 0 1 0-7-4M-8-10v7h7",undo:"M-4-9l-5 5 5 5M-9-4H3A6 6 0 0 1 3 8h-6",close:"M-7-7 7 7M7-7-7 7",done:"M-8 0l6 6L8-6",menu:"M-8-7H8M-8 0H8M-8 7H8",help:"M-5-4a5 5 0 1 1 7 4.5Q0 1.5 0 4M0 9v.1",eye:"M-10 0Q0-13 10 0 0 13-10 0zM0 0v.1",chat:"M-9-8H9V5H0l-5 5V5h-4z",heart:"M0 9C-15-1-8-13 0-5 8-13 15-1 0 9z",sound:"M-10-3h4l5-5V8l-5-5h-4zM3-3q3 3 0 6M6-7q7 7 0 14",silence:"M-10-3h4l5-5V8l-5-5h-4zM4-3l6 6M10-3 4 3",magnify:"M-9-2a7 7 0 1 0 14 0 7 7 0 1 0-14 0M4 4l6 6M-5-2h6M-2-5v6",shrink:"M-9-2a7 7 0 1 0 14 0 7 7 0 1 0-14 0M4 4l6 6M-5-2h6",warning:"M0-10 11 9h-22zM0-2v4M0 5.5v.1",percent:"M7-8-7 8M-8-5a3 3 0 1 0 6 0 3 3 0 1 0-6 0M2 5a3 3 0 1 0 6 0 3 3 0 1 0-6 0",screen:"M-10-8h20V5h-20zM-4 9h8",clock:"M-9 0a9 9 0 1 0 18 0 9 9 0 1 0-18 0M0-5v5l4 2",podium:"M-10 8V0h7v-8h6V3h7v5zM-3 0v8M3 3v5",people:"M-7-4a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M-10 9q0-6 6.5-6T3 9M4-8a4 4 0 0 1 0 8M7 3q3 1 3 6",key:"M-10 4a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0M-2 1l10-10M4-5l4 4",bulb:"M-3 5C-3 1-7 0-7-4a7 6.5 0 0 1 14 0C7 0 3 1 3 5zM-2 10h4",book:"M0-6Q-4-9-10-8V7q6-1 10 2 4-3 10-2V-8Q4-9 0-6V9"};function H({name:e,turned:t=0}){return l`
    <svg class="icon line" viewBox="-12 -12 24 24" aria-hidden="true">
      <path d=${Sl[e]} transform="rotate(${t})" />
    </svg>
  `}var we=e=>Sl[e];function ut({glyph:e,label:t,...n}){return l`
    <button type="button" class="plain square" aria-label=${t} title=${t} ...${n}>
      <${H} name=${e} />
    </button>
  `}var oh="button:enabled, a, input:enabled";function nt({title:e,onClose:t,children:n}){let o=L(null),s=()=>{var r,i;return[...(i=(r=o.current)==null?void 0:r.querySelectorAll(oh))!=null?i:[]]};return rt(()=>{let r=document.activeElement;return s()[0].focus(),()=>r==null?void 0:r.focus()},[]),rt(()=>{function r(i){var f;if(i.key==="Escape"&&t(),i.key!=="Tab")return;let a=i.shiftKey?s().reverse():s();(f=o.current)!=null&&f.contains(document.activeElement)&&document.activeElement!==a[a.length-1]||(i.preventDefault(),a[0].focus())}return addEventListener("keydown",r),()=>removeEventListener("keydown",r)}),l`
    <div class="overlay">
      <div class="backdrop" onClick=${t} />
      <dialog ref=${o} open role="dialog" aria-modal="true" aria-label=${e}>
        <div class="card">
          <header>
            <h2>${e}</h2>
            <${ut} glyph="close" label=${d("common.close")} onClick=${t} />
          </header>
          ${n}
        </div>
      </dialog>
    </div>
  `}function ee({onSend:e,children:t,...n}){function o(r){r.key==="Enter"&&(r.isComposing||r.keyCode===229)&&r.preventDefault()}function s(r){r.preventDefault(),e()}return l`<form ...${{...n,onKeyDown:o,onSubmit:s}}>${t}</form>`}var zt=e=>t=>e(t.currentTarget.value);function $t({legend:e,name:t=e,options:n,value:o,onPick:s}){return l`
    <fieldset class="pick">
      <legend>${e}</legend>
      ${n.map(([r,i,a])=>l`
          <label>
            <input
              type="radio"
              name=${t}
              disabled=${a}
              checked=${r===o}
              onChange=${()=>s(r)}
            />
            <span>${i}</span>
          </label>
        `)}
    </fieldset>
  `}function gi(e){let t=L(null);return x(()=>{var n;e&&((n=t.current)==null?void 0:n.focus())},[]),t}function hn({label:e=d("name.label"),name:t,focused:n,onName:o}){return l`
    <label class="field">
      ${e}
      <input
        ref=${gi(n)}
        value=${t}
        onInput=${zt(o)}
        placeholder=${d("name.default")}
        maxlength="24"
        autocomplete="nickname"
      />
    </label>
  `}var Ls=e=>e.trim()||d("name.default"),He=(e,t)=>e.sitting(t,d("name.default"));function C1(e){x(()=>{e.identity.me||He(e,Nt())},[])}async function jt(e,t){var s;let n=await He(e,t),o=(n==null?void 0:n.player)!==((s=e.identity.me)==null?void 0:s.token)&&(n==null?void 0:n.player);return o&&await e.playAs(o),n}function ne({label:e,name:t,action:n,primary:o,needed:s=!o,focused:r,onName:i}){let[a,c]=g(t);return l`
    <${ee} class="with-button" onSend=${()=>i(a)}>
      <${hn} ...${{label:e,name:a,focused:r}} onName=${c} />
      <button class=${o?"primary":""} disabled=${s&&!a.trim()}>
        ${n}
      </button>
    <//>
  `}function El({identity:e}){let{name:t,claim:n,outcome:o}=e.state.proof,[s,r]=g(void 0),i=async f=>(r(void 0),r(await e.prove(f))),a=()=>e.giveUp(),c=s?ht(s):o&&d(`return.${o}`);return l`
    <${nt} title=${d("return.title",{name:t})} onClose=${a}>
      <p>${d("return.taken",{name:t})}</p>
      <${$n} label=${d("account.pin")} action=${d("door.enter")} onPin=${i} />
      <p role="status">
        ${c&&l`<span class="caution">${c}</span>`}
        ${n&&!c&&l`${d("return.waiting")} <strong class="code claim">${n}</strong>`}
      </p>
      <div class="actions">
        <button onClick=${()=>i()}>${d("return.ask_host")}</button>
        <button onClick=${a}>${d("return.other")}</button>
      </div>
    <//>
  `}function $n({label:e,action:t,focused:n,onPin:o}){let[s,r]=g("");return l`
    <${ee} class="with-button" onSend=${()=>(o(s),r(""))}>
      <label class="field"
        >${e}<input
          ref=${gi(n)}
          type="password"
          inputmode="numeric"
          autocomplete="off"
          maxlength="20"
          value=${s}
          onInput=${zt(r)}
      /></label>
      <button disabled=${!s}>${t}</button>
    <//>
  `}function Cl({client:e,state:t,watching:n}){let{identity:o}=e;return l`
    <div class="doorstep claims" aria-live="polite">
      ${I("host")&&t.server&&l`<${sh} ...${{client:e,state:t}} />`}
      ${t.table&&!n&&l`<${rh} key=${t.table.view.code} ...${{client:e,state:t}} />`}
    </div>
    ${o.state.proof&&l`<${El} identity=${o} />`}
  `}function sh({client:e,state:{server:t,claimsEdition:n}}){let[o,s]=g(0),r={type:"list_claims",token:I("host")},i=ye(e,r,`${t==null?void 0:t.time} ${n} ${o}`),[a]=(i==null?void 0:i.type)==="claims"?i.claims:[];if(!a)return null;let c=f=>()=>e.asHost({type:"let_in",code:a.code,agree:f}).then(()=>s(o+1));return l`<div key=${a.code} class="offer">
    <span>${d("host.claim",{...a})}</span>
    <${Be}
      label=${d("host.let_in")}
      question=${d("host.let_in.sure",{...a})}
      onConfirm=${c(!0)}
    />
    <button onClick=${c(!1)}>${d("host.keep_out")}</button>
  </div>`}function rh({client:e,state:{table:t}}){let[n,o]=g(!1),{players:s,barred:r}=e.identity.state;if(!t||n||t.view.result||t.role.seats.length>0)return null;let i=({number:c})=>t.view.seats.some(({player:f})=>f===c),a=!(s[0]&&i(s[0]))&&s.find(i);return a||r?l`<div class="offer">
    <span>${a?d("who.seat",{name:a.name}):d("who.barred")}</span>
    ${a&&l`<button onClick=${()=>e.playAs(a.token)}>${d("who.i_am",{name:a.name})}</button>`}
    <button onClick=${()=>o(!0)}>${d("who.watch")}</button>
  </div>`:null}var ih=8e3,ah=12*36e5;function yi(e,t,n=1/0){var s;x(()=>t?e.events.want(t,n):void 0,[t,n]);let o=t?e.events.followed[t]:void 0;return n>0&&((s=o==null?void 0:o.view)==null?void 0:s.top)===0?void 0:o}function Il(e,t){var i;let n=yi(e,t.has("tv")?null:I("event"),0),o=n==null?void 0:n.role.table;x(()=>{!o||I("called","sessionStorage")===o||(W("called",o,"sessionStorage"),(mo(t)!==o||t.has("watch"))&&ie(tt(o)))},[o]);let s=(i=n==null?void 0:n.view)==null?void 0:i.ended,r=(n==null?void 0:n.refused)||s&&Date.now()-Date.parse(s)>ah;x(()=>{r&&W("event","")},[r])}function Bl(e){let{code:t="",event:n,result:o}=e!=null?e:{},s=L(!1);e&&!o&&(s.current=!0),x(()=>{let r=I("called","sessionStorage")===t&&I("left","sessionStorage")!==t;if(!o||!n||n!==I("event")||!(r||s.current))return;let i=setTimeout(()=>ie(xt(n)),ih),a=({target:c})=>{c instanceof Element&&!c.closest(".board")&&clearTimeout(i)};for(let c of["click","input"])addEventListener(c,a);return()=>{r&&W("left",t,"sessionStorage"),clearTimeout(i);for(let c of["click","input"])removeEventListener(c,a)}},[!!o])}var Ol=(e,t)=>(n,o)=>e.tell({type:n,event:t,...e.events.tokens(t),...o});var ch={goal:"tent",floe:"floe",explorer:"explorer-0",rope:"rope",fish:"fish",toll:"fish",bear:"bear"};function Ll({rules:e}){let t=n=>d(n==="toll"&&e===1?"help.toll.none":`help.${n}.text`);return l`
    <ul class="help-card">
      ${Object.entries(ch).map(([n,o])=>l`<li>
            <${mt} name=${o} />
            <p><strong>${d(`help.${n}`)}</strong> ${t(n)}</p>
          </li>`)}
    </ul>
    <p class="quiet keys">${d("help.keys")}</p>
    <div class="actions">
      <a class="button" href="?rules" target="_blank">${d("lobby.rules")}</a>
      <a class="button" href="?tutorial" target="_blank">${d("lobby.tutorial")}</a>
    </div>
  `}function Tl(){let e=(n,o)=>l`
    <${$t}
      legend=${d(`settings.${n}`)}
      options=${o}
      value=${it[n]}
      onPick=${s=>fo(n,s)}
    />
  `,t=(n,o)=>e(n,o.map(s=>[s,d(`settings.${n}.${s}`)]));return l`
    ${e("language",Object.entries(Bn).map(([n,o])=>[n,l`<span lang=${n}>${o}</span>`]))}
    <small class="quiet">${d("settings.translation")}</small>
    ${t("theme",["auto","light","dark"])} ${t("sound",["on","off"])}
    ${t("awake",["on","off"])}
  `}function Ts(){let[e,t]=Object.entries(Bn).filter(([n])=>n!==it.language)[0];return l`<button class="plain" lang=${e} onClick=${()=>fo("language",e)}>
    ${t}
  </button>`}function Ge({atHome:e,rules:t,tools:n,menu:o,children:s}){let[r,i]=g(null),a=()=>i(null);return l`
    <header class="top-bar">
      ${!e&&l`<a
          class="button plain square"
          href="./"
          onClick=${st}
          aria-label=${d("table.lobby")}
          title=${d("table.lobby")}
          ><${H} name="back"
        /></a>`}
      <div class="middle">${s}</div>
      ${n}
      ${!e&&l`<${ut} glyph="help" label=${d("help.title")} onClick=${()=>i("help")} />`}
      <${ut} glyph="menu" label=${d("common.menu")} onClick=${()=>i("menu")} />
      ${r==="help"&&l`<${nt} title=${d("help.title")} onClose=${a}><${Ll} rules=${t} /><//>`}
      ${r==="menu"&&l`<${nt} title=${d("common.menu")} onClose=${a}>
          ${o==null?void 0:o(a)}
          <h3>${d("settings.title")}</h3>
          <${Tl} />
        <//>`}
    </header>
  `}function Dl({table:e}){let t=e==null?void 0:e.view.spectators;return l`
    <h1>${d("title")}</h1>
    <span class="code">${e==null?void 0:e.view.code}</span>
    ${!!t&&l`<span class="quiet audience" role="img" aria-label=${d("table.spectators",{count:t})} title=${d("table.spectators",{count:t})}><${H} name="eye" />${t}</span>`}
  `}var lh=2500,To=({role:e})=>e.seats.length>1,Ds=e=>!To(e)||e.view.seats.some(({kind:t},n)=>t==="person"&&!e.role.seats.includes(n)),Nl=()=>it.across.split(`
`).filter(Boolean),wi=(e="")=>Nl().includes(e);function Rl(e,t){let n=Nl().filter(o=>o!==e);fo("across",(t?[e,...n]:n).slice(0,4).join(`
`))}function zl(e){var a,c;let{view:t,role:n}=e,o=n.seats.filter(f=>!t.seats[f].out);if(!To(e)||!t.game||t.result)return;let{decision:s,turn:r}=t.game,i=(a=o.find(f=>f>=r))!=null?a:o[0];return(c=o.find(f=>f===(s==null?void 0:s.seat)))!=null?c:i}function Pl(e,t){function n(i,a){var f;let c=(f=e.state.table)==null?void 0:f.view;!c||c.result||c.seats[i].language===a||e.query({type:"set_seat",table:c.code,token:e.token,seat:i,language:a})}x(()=>{var i;for(let a of(i=t==null?void 0:t.role.seats)!=null?i:[])t&&To(t)&&t.view.seats[a].language||n(a,Wr())},[t==null?void 0:t.role.seats.join()]);let o=t?zl(t):void 0,s=o!=null?o:t==null?void 0:t.role.seats[0];x(()=>_c(()=>s!==void 0&&n(s,Wr())),[s]);let r=o===void 0||t==null?void 0:t.view.seats[o].language;x(()=>Hr(r),[r]),x(()=>Hr,[])}function Ul({table:e}){var r,i;let{view:t}=e,n=zl(e),o=n!==void 0&&wi(t.seats[n].name);if(rt(()=>(document.body.classList.toggle("facing-across",o),()=>document.body.classList.remove("facing-across")),[o]),n===void 0||n!==((i=(r=t.game)==null?void 0:r.decision)==null?void 0:i.seat))return null;let s=j({"whose-screen":!0,[`colour-${t.colours[n]}`]:!0});return l`<div key=${n} class=${s} aria-hidden="true">
    <${uh} ...${{view:t,seat:n}} />
  </div>`}function uh({view:e,seat:t}){let[n,o]=g(!0);return x(()=>{let s=setTimeout(()=>o(!1),lh);return()=>clearTimeout(s)},[]),n&&l`<p>
      <${J} of=${e} seat=${t} />
      <span>${d("seat.over_to",{name:S(e.seats[t])})}</span>
    </p>`}function Fl(e,t,n,o,s,r){var p;let{kind:i,label:a,currents:c={},source:f}=e.hexes[o],u=t.floes[o],m=[...s.map(({kind:h,cost:$={}})=>d(`${r?"seen":"way"}.${h}`,{cost:Pt($)||d("hex.free")})),u?Do(e,u):a?z("island",a):d(`hex.${i}`),...t.explorers.flatMap((h,$)=>h.filter(A=>A===o).map(()=>d("hex.explorer",{name:S(n[$])}))),Pt((p=t.items[o])!=null?p:{}),...Object.entries(c).map(([h,$])=>d("hex.current",{side:d(`side.${h}`),count:$})),f?d("hex.source"):""];return`${o}: ${m.filter(Boolean).join(d("list.clause"))}`}function Do(e,{id:t,turned:n}){let o=r=>d(`side.${Ue[(Ue.indexOf(r)+n)%Ue.length]}`),s=e.floes[t].map(o);return s.length?d("hex.jagged",{sides:ct(s)}):d("hex.smooth")}function vi(e){let{tolls:t,airlift:n,exposed:o}=e!=null?e:{},s=Object.values(t!=null?t:{}).reduce((r,i)=>r+i,0);return[t&&d("warning.toll",{count:s,places:ct(Object.keys(t))}),n?d("warning.airlift"):o&&d("warning.exposed",{places:ct(o)})].filter(Boolean).join(" ")}function Pt(e){return ct(Object.entries(e).map(([t,n])=>d(`count.${t}`,{count:n})))}var fh=["floe","card","draw","end"],dh=["station","floe","card","place"],mh=24,ve=({kind:e=""})=>!fh.includes(e);function An({options:e},t){if(!e.quick_start)return 0;let n=t.findIndex(({kind:o=""})=>!dh.includes(o));return n<0?t.length:n}function jl(e,t,n){let o=Math.max(n,An(e,t)),s=[];return t.slice(o).forEach((r,i)=>{if(!ve(r))return;let[a,c]=[gn(e,r,o+i+1),s[s.length-1]];(c==null?void 0:c.name)===a?c.deeds=d("step.then",{first:c.deeds,second:Yn(r)}):s.push({name:a,deeds:Yn(r)})}),s.map(r=>d("step.sentence",r)).join(" ")}function Wl(e,{kind:t,at:n,to:o,side:s,spin:r,item:i,cost:a},c){var m;let f=(m=r!=null?r:i)!=null?m:s&&!o?"off":void 0,u=d([e,t,f!=null?f:[]].flat().join("."),{at:n,to:o,...c});return a?d("step.paying",{step:u,cost:Pt(a)}):u}var Yn=e=>Wl("step",e);function Hl(e,t,n){var s;let o=n?Do(e,{id:n,turned:(s=t.turned)!=null?s:0}):"";return Wl("advise",t,{floe:o})}function gn({origin:e,seats:t},{seat:n=0},o){return S((e&&o<=e.step_count?e.seats:t)[n])}function Gl(e,{kind:t,who:n}){let o=z("news",t)===t?"":d(`news.${t}`,{name:n&&S(n)});return t==="starts"&&e.votes?`${_i(e)} ${o}`:o}function _i({seats:e,votes:t=[]}){let n=e.flatMap((o,s)=>o.level?[]:`${S(o)} ${t[s]}`);return t.some(Boolean)?d("vote.tally",{votes:ct(n)}):d("vote.none")}function Ns(e){let{result:t,seats:n}=e,{reason:o="",winner:s}=t!=null?t:{};if(o==="unfinished"||o==="closed")return[d(`result.${o}`),""];let r=n.flatMap(u=>u.out?d(`news.${u.out}`,{name:S(u)}):[]),i=o==="last_seat"&&r.join(" ")||z("result",o),a=`${i} ${d("result.by_position")}`;if(s!==void 0)return[d("prompt.won",{name:S(n[s])}),o==="as_it_stood"?a:i];let c=n.filter((u,m)=>{var p;return((p=e.places)==null?void 0:p[m])===1}),f=n.every(u=>u.out||c.includes(u));return!e.places||f&&o==="agreed"?[d("prompt.drawn"),i]:[d("result.first",{count:c.length,names:ct(c.map(S))}),a]}function yn({places:e=[],result:t}){return((t==null?void 0:t.reason)==="closed"?[]:e.map((o,s)=>s)).sort((o,s)=>e[o]-e[s])}function xi(e,t){var i;let n=e.slice(-mh).reverse(),o=(i=n.find(ve))==null?void 0:i.seat,s=({seat:a})=>t===void 0?(a!=null?a:o)!==o:a===t,r=n.findIndex(s);return e.length-(r<0?n.length:r)}function Rs({unrated:e,rated:t=[],seats:n}){if(e)return z("unrated",e);let o=n.filter((s,r)=>s.name&&!t.includes(r));return o.length>0?d("rated.except",{names:ct(o.map(S))}):d("rated.all")}var bi=!1,ql=()=>bi;function zs({view:{code:e,chat_count:t=0}}){let[n,o]=g(()=>{var r;return Number((r=I(`read.${e}`))!=null?r:0)}),s=()=>t>n&&(W(`read.${e}`,`${t}`),o(t));return[Math.max(t-n,0),s]}function Ps({unread:e,onClick:t}){let n=e?d("chat.unread",{count:e}):d("chat.open");return l`<button
    class=${j({"plain square to-chat":!0,unread:e})}
    aria-label=${n}
    onClick=${t}
  >
    <${H} name="chat" />${e>0&&l`<span class="badge">${e}</span>`}
  </button>`}function Us({client:e,table:{view:t,role:n,chat:o},onSeen:s}){let[r,[i,a]]=[L(null),g(!1)];x(()=>{let A=new IntersectionObserver(w=>a(bi=w[w.length-1].isIntersecting));return r.current&&A.observe(r.current),()=>(A.disconnect(),bi=!1)},[]),x(()=>{i&&s()},[i,t.chat_count]);let c=e.may("mute"),[[f,u],[m,p]]=[g(""),g(Nt)],h=n.seats.length===0&&!e.identity.me;async function $(){if(!f.trim()||h&&!await jt(e,m))return;u(""),await e.act({type:"say",text:f,name:Ls(Nt())})||u(w=>w||f)}return l`
    <div class="lines chat" role="log" tabindex="0" aria-label=${d("chat.title")}>
      <div>
        ${o.length===0&&l`<p>${d("chat.none")}</p>`}
        ${o.map(({number:A,name:w,text:y,colour:v})=>l`
            <p key=${A}>
              ${v===void 0?l`<${H} name="eye" />`:l`<${mt} name=${bl(t,v)} />`}
              <span><bdi class="speaker">${w}</bdi> <bdi>${y}</bdi></span>
              ${v===void 0&&c&&l`<${ut} glyph="silence" label=${d("chat.mute",{name:w})} onClick=${()=>c({line:A})} />`}
            </p>
          `)}
      </div>
    </div>
    <${ee} class="with-button" onSend=${$}>
      ${h&&f&&l`<${hn} name=${m} onName=${p} />`}
      <input
        ref=${r}
        value=${f}
        onInput=${zt(u)}
        maxlength="500"
        enterkeyhint="send"
        aria-label=${d("chat.say")}
        placeholder=${d("chat.say")}
      />
      <button>${d("chat.send")}</button>
    <//>
  `}var ph=["starts","time","draw_lapsed"],hh=6e3,$h=2;function Ql({table:e}){let[t,n]=g([]);x(()=>{if(!(e!=null&&e.heard))return;let{view:s,role:r,seq:i,heard:a}=e,c=r.seats.map(p=>s.seats[p].name),m=a.news.filter(({kind:p,who:h})=>!c.includes(h==null?void 0:h.name)||ph.includes(p)).map(p=>Gl(s,p)).filter(Boolean).map((p,h)=>({text:p,key:`${i} ${h}`,said:!1}));a.said&&Ds(e)&&!ql()&&m.push({text:d("plain.says",{...a.said}),key:`${i}`,said:!0}),n(p=>[...p,...m].slice(-$h)),setTimeout(()=>n(p=>p.filter(h=>!m.includes(h))),hh)},[e==null?void 0:e.heard]);function o({said:s}){var r;n([]),s&&((r=document.querySelector(".to-chat"))==null||r.click())}return l`<div class="news-flash" aria-live="polite">
    ${t.map(s=>l`<p key=${s.key} onClick=${()=>o(s)}><bdi>${s.text}</bdi></p>`)}
  </div>`}var Ah=30;function Fs({clocks:e,seat:t,now:n}){let o=e.running===t,s=Math.max(e.left[t]-(o?Math.max(n()-e.since,0):0),0),[,r]=g({});x(()=>{if(!o)return;let a=setTimeout(()=>r({}),s%1e3||1e3);return()=>clearTimeout(a)});let i=Math.ceil(s/1e3);return l`
    <span role="timer" class=${j({clock:!0,running:o,low:i<=Ah})}>
      ${`${Math.floor(i/60)}:${`${i%60}`.padStart(2,"0")}`}
    </span>
  `}var[Yl,ki,No,gh]=["#17293b","#ffd166","#e4472b","#f3c49b"],Kl=e=>l`
  <circle r="27" fill="#fff8ea" />
  <circle r="20" fill=${gh} stroke-width="1.4" />
  ${e}
`,Mi={crown:()=>l`
    <path d="M-22 17-27-14l15 12L0-22 12-2l15-12-5 31z" fill=${ki} />
    <path d="M-22 17h44v6h-44z" fill="#dd9f2f" />
    <circle cy="7" r="4" fill=${No} stroke-width="1.4" />
  `,cup:()=>l`
    <path
      d="M-15-18h-11q0 18 14 19M15-18h11q0 18-14 19"
      fill="none"
      stroke="#dd9f2f"
      stroke-width="5"
    />
    <path d="M-17-25h34Q18 4 4 9v9h-8V9Q-18 4-17-25z" fill=${ki} />
    <path d="M-14 18h28v8h-28z" fill="#9c5a3c" />
    <path d="M-9-19q0 12 4 18" fill="none" stroke="#fff" />
  `,helicopter:()=>l`
    <path d="M-4 10v9M-18 10v9M-26 19H4" fill="none" stroke="#c9d8e4" stroke-width="3" />
    <path d="M2-6h22l4-9h3V0L2 5z" fill=${No} />
    <path d="M-28 4q0-15 17-15H-2q8 0 8 11T-4 12h-17q-7 0-7-8z" fill=${No} />
    <path d="M-25 1q2-8 12-8v8z" fill="#bfe8ff" stroke-width="1.4" />
    <path d="M-9-12v-7" stroke="#c9d8e4" stroke-width="3" />
    <path class="rotor" d="M-31-19h44" stroke="#c9d8e4" stroke-width="3" />
  `,barrier:()=>l`
    <circle r="25" fill=${No} />
    <path d="M-16-5h32V5h-32z" fill="#fff" stroke="none" />
  `,wave:()=>l`
    <path d="M-28 20Q-26-22 6-22q17 0 21 14-13-7-18 3T28 12v8z" fill="#3fa7e0" />
    <path d="M-14-9Q-8-18 6-17q7 0 11 3" fill="none" stroke="#fff" stroke-width="4" />
  `,paw:()=>l`
    <g fill="#fff3d1">
      <path d="M0-2q9 0 16 14 4 12-7 12-9-3-18 0-11 0-7-12Q-9-2 0-2z" />
      <ellipse cx="-21" cy="-4" rx="6" ry="8" /><ellipse cx="21" cy="-4" rx="6" ry="8" />
      <ellipse cx="-8" cy="-17" rx="6" ry="8.5" /><ellipse cx="8" cy="-17" rx="6" ry="8.5" />
    </g>
  `,camp:()=>l`<use href="#tent" y="6" />`,cheer:()=>l`
    <path d="M0-27 8-9l19 2-14 13 4 19L0 15l-17 10 4-19-14-13 19-2z" fill=${ki} />
    <path d="M-5-2v1M5-2v1M-5 5q5 5 10 0" fill="none" stroke-width="2.6" />
  `,heart:()=>l`
    <path d="M0 25C-40-2-22-36 0-13 22-36 40-2 0 25z" fill=${No} />
    <path d="M-18-7q1-7 7-7" fill="none" stroke="#fff" stroke-width="3" />
  `,gasp:()=>Kl(l`
      <path d="M-7-5v1M7-5v1" stroke-width="4.5" />
      <path d="M-12-11q3-4 7-3M12-11q-3-4-7-3" fill="none" stroke-width="1.6" />
      <ellipse cy="9" rx="5" ry="6.5" fill="#7a2c20" />
    `),laugh:()=>Kl(l`
      <path d="M-12-4q4-7 8 0M4-4q4-7 8 0" fill="none" stroke-width="2.4" />
      <path d="M-11 3h22a11 11 0 0 1-22 0z" fill="#7a2c20" />
      <path d="M-8 5H8" stroke="#fff" stroke-width="2.6" />
    `),bear:()=>l`
    <g fill="#fff3d1">
      <circle cx="-18" cy="-17" r="8" /><circle cx="18" cy="-17" r="8" />
      <ellipse cy="2" rx="25" ry="23" />
    </g>
    <path d="M-15-9l8 3M15-9 7-6" />
    <path d="M-9-2v1M9-2v1" stroke-width="4" />
    <path d="M-5 5h10l-5 5z" fill=${Yl} />
    <path d="M0 10v4M-8 14q4 4 8 0 4 4 8 0" fill="none" />
  `},Xl={win:"cup",camp:"camp",bear:"bear",chase:"bear",chase_over:"bear",threat:"bear",flight:"paw",airlift:"helicopter",ride:"wave",block:"barrier",lead:"crown",missed:"gasp"},js=({name:e})=>{var t;return l`<g stroke=${Yl} stroke-width="2" stroke-linejoin="round" stroke-linecap="round"
    >${(t=Mi[e])==null?void 0:t.call(Mi)}</g
  >`},wn=({name:e,label:t})=>l`<svg
    class="icon"
    viewBox="-32 -32 64 64"
    role="img"
    aria-label=${t}
    aria-hidden=${!t}
  >
    <${js} name=${e} />
  </svg>`;var Vl=2;function Xn({rows:e}){if(e.length===0)return null;let t=[...new Set(e.map(({place:o})=>o))],n=t.map((o,s)=>{let r=e.filter(c=>c.place===o),i=z("place",`${o}`),a=Math.min(Math.ceil(Math.sqrt(r.length)),Vl+1)+(s?0:.4);return l`<li
      class=${j({crowd:r.length>Vl,top:s===0})}
      style=${{"--step":Math.min(s,3),flexGrow:a,order:s===1?-1:0}}
    >
      <strong>${o===1&&t.length>1&&l`<${wn} name="cup" />`}${i}</strong>
      <div>${r.map(yh)}</div>
    </li>`});return l`<ol class="rostrum" aria-label=${d("ending.places")}>
    ${n}
  </ol>`}function Ws(e){return yn(e).map(t=>{var s,r;let{player:n,out:o}=e.seats[t];return{place:(r=(s=e.places)==null?void 0:s[t])!=null?r:0,...Kn(e,t),player:n,name:S(e.seats[t]),note:o&&d(`players.${o}`)}})}function yh({name:e,colour:t,figure:n,note:o,player:s}){let r=l`<bdi>${e}</bdi>`;return l`<span>
    ${t!==void 0&&l`<${mt} name=${Ce({colour:t,figure:n})} />`}
    ${s?l`<a class="player-link" href="?player=${s}" onClick=${st}>${r}</a>`:r}
    ${o&&l`<small>${o}</small>`}
  </span>`}var Zl=8,av=({played:e},t)=>e[t].final?d("event.final"):d("event.round",{round:t+1});function cv(e){let{status:t,played:n,rounds:o}=e;return t!=="playing"?d(`event.${t}`):n[n.length-1].final?d("event.final"):d(eu(e)>0?"event.round_of":"event.after",{round:n.length,total:o})}function lv({rounds:e,seats:t,final:n,round_seconds:o,start_at:s,status:r}){return[d("event.terms",{rounds:e,seats:t}),o&&d("event.terms.minutes",{minutes:Math.ceil(o/60)}),n&&d("event.terms.final"),s&&r==="open"&&d("event.terms.start_at",{count:s})].filter(Boolean).join(" · ")}var Jl=({pairings:e})=>Object.values(e).filter(({over:t})=>!t);function tu(e){let t=Jl(e).flatMap(({entrants:n})=>n);return n=>{let{presence:o}=e.entrants[n];return o!=="left"&&t.includes(n)?"playing":o}}var eu=e=>{var t;return Jl(e).length+((t=e.unlisted_playing)!=null?t:0)},nu=({order:e,unlisted:t=0})=>e.length+t,ou=({entrants:e})=>Object.values(e).some(({points:t,final_place:n})=>t||n);function wh({played:e,pairings:t,draft:n,rounds:o}){let s=e[e.length-1];return s!=null&&s.final?t[s.tables[0]].entrants:e.length===o&&n[0]||[]}function uv(e,t){let{entrants:n,played:o,draft:s}=e;if(e.status==="finished")return o.length>0?vh(e):d("event.unplayed");let{entrant:r=-1,table:i}=t!=null?t:{},[a,c,f]=[n[r],wh(e),eu(e)];if(i)return d("event.your_game");if(a!=null&&a.presence)return z("event.you",a.presence);let u=o.length>0?s.findIndex(m=>m.includes(r)):-1;if(u>=0){let m=s[u].filter(h=>h!==r),p=c.length>0?"event.your_final":"event.your_next";return d(p,{number:u+1,names:Ro(e,m)})}return c.length>0&&!c.includes(r)?d(a?"event.you.not_in_final":"event.finalists",{names:Ro(e,c)}):f>0?d("event.still_playing",{count:f}):a?d("event.you.in"):""}function fv(e){if(!e.tie)return"";let{entrants:t,through:n,by_games:o,by_lot:s}=e.tie;return d(`event.tie.${o&&s?"both":o?"games":"lot"}`,{names:Ro(e,t),through:Ro(e,n)})}function vh(e){let t=e.order.filter(s=>e.entrants[s].place===1),n=Object.values(e.entrants).filter(s=>s.final_place===1).length,o=["event.won","event.won.final","event.won.drawn_final"][Math.min(n,2)];return d(o,{names:Ro(e,t)})}function Ro({entrants:e},t){let n=ct(t.slice(0,Zl).map(o=>S(e[o])));return t.length>Zl?d("event.and_others",{names:n}):n}var _h=["points","wins","opposition"],su=4;function gv({view:e,own:t,numbers:n=e.order,tool:o}){let s=tu(e),r=ou(e),i=r?_h:[],a=n.map(c=>{let f=e.entrants[c],[{final_place:u},m]=[f,s(c)];return l`<tr
      key=${c}
      class=${j({own:c===t,absent:f.presence})}
    >
      ${r&&l`<td>${f.place}</td>`}
      <th scope="row">
        <bdi>${S(f)}</bdi>
        ${f.bot&&l` <small>${d("players.bot")}</small>`}
        ${u&&l` <small class="finalist">${ru(u)}</small>`}
        ${m&&l` <small class=${m} title=${z("event.is",m)}>${z("event.is",m)}</small>`}
      </th>
      ${i.map(p=>{var h;return l`<td class=${p}>${(h=f[p])!=null?h:0}</td>`})}
      ${o&&l`<td class="tool">${o(c)}</td>`}
    </tr>`});return l`
    <table class="standings">
      <thead>
        <tr>
          ${r&&l`<th scope="col">${d("club.rank")}</th>`}
          <th scope="col" class="entrant">${d("event.entrants",{count:nu(e)})}</th>
          ${i.map(c=>l`<th scope="col" class=${c}>${d(`event.${c}`)}</th>`)}
          ${o&&l`<td />`}
        </tr>
      </thead>
      <tbody>
        ${a}
      </tbody>
    </table>
  `}function yv({view:{order:e,entrants:t}}){let n=e.map(s=>t[s]),o=[1,2,3].flatMap(s=>{let r=n.filter(a=>a.place===s),i=a=>({place:s,name:a,note:xh(r[0])});return r.length<=su?r.map(a=>({...i(S(a)),colour:s-1,...a.outfit})):i(d("event.and_others",{names:ct(r.slice(0,su).map(S))}))});return l`<${Xn} rows=${o} />`}var ru=e=>d("event.in_final",{place:d(`place.${e}`)}),xh=({final_place:e,points:t=0})=>e?ru(e):d("event.scored",{count:t});function iu({client:e,view:{ends_at:t}}){if(t===void 0)return null;let n=e.now(),o={left:[t-n],since:n,running:0};return l`<${Fs} clocks=${o} seat=${0} now=${()=>e.now()} />`}function au({client:e,table:{code:t,event:n="",last_round:o,result:s}}){var m,p,h;let r=(m=yi(e,n,0))==null?void 0:m.view,i=l`<h1 class="unseen">${(p=r==null?void 0:r.name)!=null?p:d("title")}</h1>`;if(!r)return i;let a=r.played.map(({tables:$})=>$.indexOf(t)+1).find(Boolean),c=r.played.findIndex(({tables:$})=>$.includes(t)),f=(h=r.played[c])!=null&&h.final?d("event.final"):d("event.table",{number:a}),u=l`${f} <${iu} ...${{client:e,view:r}} />`;return l`${i}<a
      class="button plain event-badge"
      href=${xt(n)}
      onClick=${st}
      title=${d("event.standings")}
    >
      <${H} name="podium" /><span class="unseen">${d("event.standings")}</span>
      <span>
        ${s?l`<bdi>${r.name}</bdi>`:o?l`<b class="caution">${d("event.last_round")}</b>`:u}
      </span>
    </a>`}function Hs({hex:{currents:e={}}}){let t=Object.keys(e).length>1;return Object.entries(e).map(([n,o])=>{let[s,r]=t?[8,Math.min(8,21/o)]:[11,Math.min(12,44/o)],i=lu(o,s,r,t?-(o-1)*r*.5-13:0);return l`<path class="arrows" d=${i} transform="rotate(${kt(n)})" />`})}function cu({hex:{currents:e={}}}){let t=n=>Math.sin(kt(n)*Math.PI/180);return Object.entries(e).sort(([n],[o])=>t(n)-t(o)).map(([n,o],s)=>{let r=lu(o,7,Math.min(8,26/o),0);return l`<g transform="translate(${s?26:-26} 0) rotate(${kt(n)})"
        ><path class="casing" d=${r} /><path class="arrows" d=${r}
      /></g>`})}function lu(e,t,n,o){let[s,r]=[o+(e-1)*n/2+t/3,t*.7];return Array.from({length:e},(i,a)=>`M${-t} ${s-a*n}l${t} ${-r}l${t} ${r}`).join("")}var uu=46,bh=3,kh=9;function Mt({board:e,id:t,degrees:n}){let o=e.floes[t],s=at(Ue.flatMap(i=>fu(i,o.includes(i)))),r={transform:`rotate(${n}deg)`};return l`
    <g transform="translate(0 4)"
      ><polygon class="floe-side turning" points=${s} style=${r}
    /></g>
    <g class="turning" style=${r}>
      <polygon class="floe-top" points=${s} />
      <${Mh} ...${{board:e,id:t}} />
    </g>
  `}var Mh=({board:e,id:t})=>e.floes[t].map(n=>l`<polyline class="jagged" points=${at(fu(n,!0))} />`);function fu(e,t){let n=kt(e),o=It(po,n-30,uu),s=t?bh*2:1;return Array.from({length:s+1},(r,i)=>{let a=It(o,n+90,uu*i/s);return t&&i%2?It(a,n,-kh):a})}function mu({board:e,layout:{game:t,everyone:n,degrees:o},drawings:s}){let i=[...new Set(n.map(({hex:u})=>u))].filter(u=>e.hexes[u].kind==="camp"),a=Object.entries(t.floes).sort(([,u],[,m])=>u.id-m.id),c=u=>a.map(([m,{id:p}])=>l`<g
          key=${p}
          class="adrift"
          data-piece="floe ${p}"
          data-at=${m}
          style=${{transform:ke(N(e,m))}}
          >${u(m,p)}</g
        >`),f=u=>i.map(m=>l`<g
          key=${m}
          data-piece="fire ${m}"
          transform="${Y(N(e,m))} ${Y(zc)}"
          >${u}</g
        >`);return l`
    <g class="floes"
      >${c((u,m)=>l`<${Mt} board=${e} id=${m} degrees=${o[m]} />`)}</g
    >
    <g>${f(l`<${Sh} />`)}</g>
    <g class="props under" />
    <g>
      ${n.map(({piece:u,seat:m,hex:p,spot:h})=>l`<g
            key=${u}
            class="explorer"
            data-piece=${u}
            data-seat=${m}
            data-at=${p}
            style=${{transform:ds(h)}}
            ><circle class="halo" cy="-3" r="25" fill="none" /><use
              class="arriving"
              href="#${s[m]}"
          /></g>`)}
    </g>
    <g>${f(l`<${Eh} />`)}</g>
    <g>${c(u=>l`<${du} ...${{board:e,game:t,hex:u}} named />`)}</g>
    <g>
      ${Object.keys(t.items).filter(u=>!(u in t.floes)).map(u=>l`<g key=${u} transform=${Y(N(e,u))}
              ><${du} ...${{board:e,game:t,hex:u}} named
            /></g>`)}
    </g>
    <g class="props over" />
  `}function du({board:e,game:t,hex:n,named:o=!1}){var i;let s=Uc(e,t,n),r=s||n in t.items?cu:Hs;return l`
    <${ce} items=${(i=t.items[n])!=null?i:{}} crowded=${s} on=${o?n:void 0} />
    ${n in t.floes&&l`<g class="beneath"><${r} hex=${e.hexes[n]} /></g>`}
  `}var Sh=()=>l`<g class="firelight"
    ><ellipse cy="-12" rx="39" ry="26" /><ellipse cy="-5" rx="25" ry="15"
  /></g>`,Eh=()=>l`<path class="flame" d="M0 4C-14 4-14-8-8-15q0 5 3 6Q-7-20 2-27q-1 9 6 14C14-6 12 4 0 4z" />
    <path class="flame core" d="M0 3C-7 3-7-4 0-13 2-7 9 1 0 3z" />`;function ce({items:e,crowded:t=!1,alone:n=!1,on:o}){let{bear:s=0}=e,r=["rope","fish"].filter(a=>e[a]),i=t||s>0;return l`
    ${Array.from({length:s},(a,c)=>{let f=Fc(c,s,t);return l`<use
        key=${c}
        class="bear arriving"
        data-piece=${o&&`bear ${o} ${c}`}
        href="#bear"
        transform="${Y(f)} scale(${f.size})"
      />`})}
    ${r.map((a,c)=>{let[f,u]=[(c-(r.length-1)/2)*29,n?0:i?23:13];return l`
        <g key=${a} class="arriving" transform="translate(${f} ${u})">
          <use
            href="#${a}"
            x=${e[a]===1?0:-7}
            transform="scale(${i||n?.82:.95})"
          />
          ${e[a]!==1&&l`<text class="count" x="12" dy="0.42em">${e[a]}</text>`}
        </g>
      `})}
  `}var pu=[1,2,3];function hu({board:e}){let t=Object.keys(e.hexes).filter(n=>e.hexes[n].currents);return pu.map(n=>{let s=t.filter(r=>Math.min(Ch(e,r),pu.length)===n).map(r=>`M${Kt(50,N(e,r))}z`).join("");return l`<path class="lane speed-${n}" d=${s} />`})}function Ch({hexes:e},t){var r;let n=e[t],s=[n,...Object.values(e).filter(({x:i})=>i===n.x)].map(({currents:i={}})=>Object.values(i));return((r=s.find(i=>i.length===1))!=null?r:s[0])[0]}var $u=[l`<path
    class="hide"
    d="M-7 0q4-8 3-15-14 1-19-14 8 4 14 3 6 0 9 5 3-5 9-5 6 1 14-3Q18-14 4-15q-1 7 4 15z"
  />`,l`<path class="hide walrus" d="M-16 0q0-27 16-27T16 0z" />
    <path class="muzzle" d="M0-14c-11-5-13 9 0 6 13 3 11-11 0-6z" />
    <path class="tusks" d="M-5-7v11M5-7v11" /><path class="eyes" d="M-6-19v.1M6-19v.1M0-14v.1" />`,l`<path class="hide beluga" d="M-22 0q-1-15 13-15Q10-14 23 0z" />
    <path class="eyes" d="M-14-6v.1" /><path class="spout" d="M-7-19q-1-9-8-9M-6-19q1-11 9-10" />`];function Au({board:e}){let{x:t,y:n,width:o,height:s}=bt(e),r=Object.keys(e.hexes).filter(m=>e.hexes[m].currents),i=r.map(m=>N(e,m)),a=Math.max(...i.map(m=>m.y)),c=i.filter(m=>Math.round(2*(a-m.y)/Ct)===1),f=Array.from({length:Math.floor(o/4)},(m,p)=>{let h=n+34+12*Math.sin(p/13)+4*Math.sin(p/4.3);return`M${t+p*4} ${h.toFixed(1)}v${-(14+vt("sky",p)*30).toFixed()}`}),u=i.filter((m,p)=>vt(r[p],9)<.45).map(m=>`M${at([{x:m.x+11,y:m.y+Ct/2}])}q5 4 9-2 5 6 10 0 4 6 9 2`);return l`<g class="offing">
    <linearGradient id="aurora" x2="0" y2="1">
      <stop stop-color="#b48cff" stop-opacity="0" />
      <stop offset="0.55" stop-color="#4be3a4" stop-opacity="0.22" />
      <stop offset="0.8" stop-color="#7dffd0" stop-opacity="0.4" />
      <stop offset="1" stop-color="#7dffd0" stop-opacity="0.08" />
    </linearGradient>
    <path class="wavelets" d=${u.join("")} />
    <path class="aurora" d=${f.join("")} stroke="url(#aurora)" />
    ${c.slice(0,$u.length).map((m,p,h)=>{let $=c[Math.floor(p*c.length/h.length)];return l`<g transform=${Y({x:$.x,y:n+s-12})}>
        <ellipse class="wash" rx="26" ry="5" />${$u[p]}
      </g>`})}
  </g>`}var Gs=[51,38,17,38];function vu({board:e}){let t=Object.keys(e.hexes),[n,o]=[t[0],t[t.length-1]].map(i=>t.filter(a=>a[0]===i[0])),s=gu(e,n,1)+gu(e,o,-1),r=[...n,...o];return l`<g class="shores">
    <path class="shallows" d=${s} />
    <path class="breakers" d=${s} transform="translate(0 4)" />
    <path class="shelf" d=${s} transform="translate(0 6)" />
    <path class="snowfield" d=${s} />
    <path class="snowdrifts" d=${r.map(i=>Ih(e,i)).join("")} />
    <path class="sledge-track" d=${yu(e,n,1)+yu(e,o,-1)} />
    ${r.map(i=>l`<g transform=${Y(N(e,i))}>${Oh(e,i)}</g>`)}
    ${wu(e,n,1)}${wu(e,o,-1)}
  </g>`}function _u({name:e}){let t=(s,r)=>Array.from({length:12},(i,a)=>It(po,a*30,s*((a%2?1:.9)-vt(e,a+s)*r))),n=t(45,.1),o=n.slice(3,10).map(({x:s,y:r})=>`M${at([{x:s,y:r-3}])}v9`);return l`<g class="shores">
    <polygon class="breakers" points=${at(n)} transform="translate(0 3) scale(0.9)" />
    <polygon class="crag-side" points=${at(n)} transform="translate(0 5)" />
    <path class="crevices" d=${o.join("")} />
    <polygon class="crag-top" points=${at(n)} transform="translate(0 -4)" />
    <path class="snowcap" d="M${xu(t(44,.28))}z" transform="translate(-2 -9)" />
    <path class="boulders" d="M-33 19l3-9 8-2 5 10zM-16 27l3-6 6 1 2 6zM19-27l4-9 7 2 3 9z" />
  </g>`}function gu(e,t,n){let[{x:o,y:s},r]=[N(e,t[0]),bt(e)],i=Array.from({length:(t.length+4)*Gs.length},(a,c)=>({x:o+n*(Gs[c%Gs.length]+vt(t[0],c)*9-5),y:s+(c/Gs.length-2)*Ct+vt(t[0],-c)*10-5}));return`M${xu(i)}H${n>0?r.x-40:r.x+r.width+40}V${i[0].y}z`}var xu=([e,...t])=>at([e])+t.map((n,o)=>{var r;let s=(r=t[o+1])!=null?r:n;return`Q${at([n,{x:(n.x+s.x)/2,y:(n.y+s.y)/2}])}`}).join("");function Ih(e,t){let{x:n,y:o}=N(e,t),s={x:n-34+vt(t,3)*14,y:o+38+vt(t,4)*6};return`M${at([s])}q13-11 27-4 9 4 20 1-11 8-24 4-11-3-23-1z`}var yu=(e,t,n)=>t.filter((o,s)=>{var r;return[o,(r=t[s+1])!=null?r:""].every(i=>Bh(e,i))}).map(o=>`M${at([N(e,o)])}m0 25q${n*-14} 18 0 36`).join(""),Bh=({hexes:e},t)=>{var n;return["camp","station"].includes((n=e[t])==null?void 0:n.kind)};function Oh(e,t){let{kind:n}=e.hexes[t];if(n==="cliff"){let[o,s]=[vt(t,1)<.5?-1:1,e.hexes[t].x>0?7:-7];return l`<g
      transform="translate(${s} 2) scale(${o} ${.95+vt(t,2)*.35})"
    >
      <path class="snowdrifts" d="M-36 18-25-12l8 9L9-36l10 17 5-5 12 42z" /><use href="#crag" />
    </g>`}return l`
    <ellipse class="yard ${n}" cy="8" rx="37" ry="29" />
    ${n==="camp"?l`<use href="#tent" y="-10" /><path class="logs" d="M-11 29l22 7M11 29l-22 7" />`:l`<path class="lamplight" d="M3 9h11l13 22H3z" />
            <path class="smoke" d="M12-31q-5-5 1-8t4-8" /><use href="#hut" y="-8" />`}
  `}function wu(e,t,n){let o=t.flatMap(r=>{let{x:i,y:a}=N(e,r);return[0,1].map(c=>({x:i-n*(56-c*16-vt(r,5+c)*5),y:a+20+c*11+vt(r,7+c)*9}))}),s=r=>o.map(i=>`M${at([i])}${r}`).join("");return l`<path class="spruces" d=${s("l6 11h-3l6 9h-4l6 9h-9v4h-4v-4h-9l6-9h-4l6-9h-3z")} />
    <path class="frosting" d=${s("l4 7-4-1-4 2zm-3 13 4 1-7 4zm-1 9 5 1-10 4z")} />`}function bu({board:e}){let t=Object.entries(e.hexes).flatMap(([n,o])=>Nh(o).slice(0,1).flatMap(([s])=>[-29,29].map(r=>Dh(e,n,s,r))));return l`
    <rect ...${bt(e)} fill="url(#deep)" />
    <${hu} board=${e} />
    <path class="flow" d=${t.join("")} />
  `}function ku({board:e}){let t=Object.entries(e.hexes).filter(([,{kind:n}])=>["sea","island"].includes(n));return l`
    <${Au} board=${e} />
    <${vu} board=${e} />
    ${t.map(([n,o])=>l`<g transform=${Y(N(e,n))}>${o.kind==="sea"?Lh(o):l`<${_u} name=${n} />`}</g>`)}
    <${Th} board=${e} />
  `}var Lh=e=>l`
  <polygon class="water" points=${Kt(50)} />
  ${e.source&&l`<circle class="source" r="33" />`}
  <${Hs} hex=${e} />
`;function Th({board:e}){let t=bt(e),n=Object.keys(e.hexes),[o,s]=[n[0][0],n[n.length-1][0]];return l`
    <g class="labels">
      ${n.map(r=>{let{x:i,y:a}=N(e,r),[c,f]=[r[0],r.slice(1)],u=c===o||c===s,m=u?d(c===o?"board.west":"board.east"):c;return l`
          ${f==="1"&&l`<text class=${u?`country ${c===o?"west":"east"}`:"column"} x=${c===o?t.x+6:c===s?t.x+t.width-6:i} y=${t.y+6} dy="0.8em">${m}</text>`}
          ${u&&l`<text class="row ${c===o?"west":"east"}" x=${c===o?t.x+2:t.x+t.width-2} y=${a} dy="0.35em">${f}</text>`}
        `})}
    </g>
  `}function Dh(e,t,n,o){let s=kt(n),r=It(N(e,t),s+90,o+vt(t,o)*8-4),i=It(r,s,-Ct*(.2+vt(t,o+1)*.4)),a=It(r,s+90,7);return`M${at([i])}Q${at([a,It(i,s,Ct*.8)])}`}function Nh(e){var t;return Object.entries((t=e.currents)!=null?t:{})}var Rh={duration:1500,easing:"steps(20)"},[zh,Ph]=[14,11.1];function qs({board:e,game:t,colours:n,figures:o,latest:s,sight:r=bt(e),deciding:i=!1,plain:a=!1,children:c}){let f=zo(r),u=qt(()=>l`<${bu} board=${e} />`,[e]),m=qt(()=>l`<${ku} board=${e} />`,[e,it.language]),p=n.map((y,v)=>Rt({colours:n,figures:o},v)),{picture:h,layout:$}=jc({board:e,game:t,drawings:p,latest:s,deciding:i,plain:a}),A=qt(()=>l`<${mu} ...${{board:e,layout:$,drawings:p}} />`,[$,n,o]),w=L(null);return x(()=>{var y;!a&&!ms.matches&&((y=w.current)==null||y.animate({strokeDashoffset:[0,-70]},Rh))},[t.turn]),l`
    <svg ref=${w} class="sea" viewBox=${f} aria-hidden="true">${u}</svg>
    <svg ref=${h} viewBox=${f} aria-hidden="true">
      <g class="land">${m}</g>
      <g class="pieces">${A}</g>
      <g class="hints">${c}</g>
    </svg>
  `}var Mu=(e,t)=>t?Math.max(Ph*e.width/t/zh,1):1,zo=({x:e,y:t,width:n,height:o})=>`${e} ${t} ${n} ${o}`;var vn=(e=>(e[e.Border=-1]="Border",e[e.Data=0]="Data",e[e.Function=1]="Function",e[e.Position=2]="Position",e[e.Timing=3]="Timing",e[e.Alignment=4]="Alignment",e))(vn||{}),Uh=[0,1],Eu=[1,0],Cu=[2,3],Iu=[3,2],Fh={L:Uh,M:Eu,Q:Cu,H:Iu},jh=/^\d*$/,Wh=/^[A-Z0-9 $%*+./:-]*$/,Si="0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:",Bi=1,Oi=40,Su=3,Hh=3,Qs=40,Gh=10,Bu=[[-1,7,10,15,20,26,18,20,24,30,18,20,24,26,30,22,24,28,30,28,28,28,28,30,30,26,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,10,16,26,18,24,16,18,22,22,26,30,22,22,24,24,28,28,26,26,26,26,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28],[-1,13,22,18,26,18,24,18,22,20,24,28,26,24,20,30,24,28,28,26,30,28,30,30,30,30,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,17,28,22,16,22,28,26,26,24,28,24,28,22,24,24,30,28,28,26,28,30,24,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30]],Ou=[[-1,1,1,1,1,1,2,2,2,2,4,4,4,4,4,6,6,6,6,7,8,8,9,9,10,12,12,12,13,14,15,16,17,18,19,19,20,21,22,24,25],[-1,1,1,1,2,2,4,4,4,5,5,5,8,9,9,10,10,11,13,14,16,17,17,18,20,21,23,25,26,28,29,31,33,35,37,38,40,43,45,47,49],[-1,1,1,2,2,4,4,6,6,8,8,8,10,12,16,12,17,16,18,21,20,23,23,25,27,29,34,34,35,38,40,43,45,48,51,53,56,59,62,65,68],[-1,1,1,2,4,4,4,5,6,8,8,11,11,16,16,18,16,19,21,25,25,25,34,30,32,35,37,40,42,45,48,51,54,57,60,63,66,70,74,77,81]],Ei=class{constructor(t,n,o,s){if(this.version=t,this.ecc=n,t<Bi||t>Oi)throw new RangeError("Version value out of range");if(s<-1||s>7)throw new RangeError("Mask value out of range");this.size=t*4+17;let r=Array.from({length:this.size}).fill(!1);for(let a=0;a<this.size;a++)this.modules.push(r.slice()),this.types.push(r.map(()=>0));this.drawFunctionPatterns();let i=this.addEccAndInterleave(o);if(this.drawCodewords(i),s===-1){let a=1e9;for(let c=0;c<8;c++){this.applyMask(c),this.drawFormatBits(c);let f=this.getPenaltyScore();f<a&&(s=c,a=f),this.applyMask(c)}}this.mask=s,this.applyMask(s),this.drawFormatBits(s)}size;mask;modules=[];types=[];getModule(t,n){return t>=0&&t<this.size&&n>=0&&n<this.size&&this.modules[n][t]}drawFunctionPatterns(){for(let o=0;o<this.size;o++)this.setFunctionModule(6,o,o%2===0,vn.Timing),this.setFunctionModule(o,6,o%2===0,vn.Timing);this.drawFinderPattern(3,3),this.drawFinderPattern(this.size-4,3),this.drawFinderPattern(3,this.size-4);let t=this.getAlignmentPatternPositions(),n=t.length;for(let o=0;o<n;o++)for(let s=0;s<n;s++)o===0&&s===0||o===0&&s===n-1||o===n-1&&s===0||this.drawAlignmentPattern(t[o],t[s]);this.drawFormatBits(0),this.drawVersion()}drawFormatBits(t){let n=this.ecc[1]<<3|t,o=n;for(let r=0;r<10;r++)o=o<<1^(o>>>9)*1335;let s=(n<<10|o)^21522;for(let r=0;r<=5;r++)this.setFunctionModule(8,r,Oe(s,r));this.setFunctionModule(8,7,Oe(s,6)),this.setFunctionModule(8,8,Oe(s,7)),this.setFunctionModule(7,8,Oe(s,8));for(let r=9;r<15;r++)this.setFunctionModule(14-r,8,Oe(s,r));for(let r=0;r<8;r++)this.setFunctionModule(this.size-1-r,8,Oe(s,r));for(let r=8;r<15;r++)this.setFunctionModule(8,this.size-15+r,Oe(s,r));this.setFunctionModule(8,this.size-8,!0)}drawVersion(){if(this.version<7)return;let t=this.version;for(let o=0;o<12;o++)t=t<<1^(t>>>11)*7973;let n=this.version<<12|t;for(let o=0;o<18;o++){let s=Oe(n,o),r=this.size-11+o%3,i=Math.floor(o/3);this.setFunctionModule(r,i,s),this.setFunctionModule(i,r,s)}}drawFinderPattern(t,n){for(let o=-4;o<=4;o++)for(let s=-4;s<=4;s++){let r=Math.max(Math.abs(s),Math.abs(o)),i=t+s,a=n+o;i>=0&&i<this.size&&a>=0&&a<this.size&&this.setFunctionModule(i,a,r!==2&&r!==4,vn.Position)}}drawAlignmentPattern(t,n){for(let o=-2;o<=2;o++)for(let s=-2;s<=2;s++)this.setFunctionModule(t+s,n+o,Math.max(Math.abs(s),Math.abs(o))!==1,vn.Alignment)}setFunctionModule(t,n,o,s=vn.Function){this.modules[n][t]=o,this.types[n][t]=s}addEccAndInterleave(t){let n=this.version,o=this.ecc;if(t.length!==Ks(n,o))throw new RangeError("Invalid argument");let s=Ou[o[0]][n],r=Bu[o[0]][n],i=Math.floor(Ci(n)/8),a=s-i%s,c=Math.floor(i/s),f=[],u=t$(r);for(let p=0,h=0;p<s;p++){let $=t.slice(h,h+c-r+(p<a?0:1));h+=$.length;let A=e$($,u);p<a&&$.push(0),f.push($.concat(A))}let m=[];for(let p=0;p<f[0].length;p++)f.forEach((h,$)=>{(p!==c-r||$>=a)&&m.push(h[p])});return m}drawCodewords(t){if(t.length!==Math.floor(Ci(this.version)/8))throw new RangeError("Invalid argument");let n=0;for(let o=this.size-1;o>=1;o-=2){o===6&&(o=5);for(let s=0;s<this.size;s++)for(let r=0;r<2;r++){let i=o-r,c=(o+1&2)===0?this.size-1-s:s;!this.types[c][i]&&n<t.length*8&&(this.modules[c][i]=Oe(t[n>>>3],7-(n&7)),n++)}}}applyMask(t){if(t<0||t>7)throw new RangeError("Mask value out of range");for(let n=0;n<this.size;n++)for(let o=0;o<this.size;o++){let s;switch(t){case 0:s=(o+n)%2===0;break;case 1:s=n%2===0;break;case 2:s=o%3===0;break;case 3:s=(o+n)%3===0;break;case 4:s=(Math.floor(o/3)+Math.floor(n/2))%2===0;break;case 5:s=o*n%2+o*n%3===0;break;case 6:s=(o*n%2+o*n%3)%2===0;break;case 7:s=((o+n)%2+o*n%3)%2===0;break;default:throw new Error("Unreachable")}!this.types[n][o]&&s&&(this.modules[n][o]=!this.modules[n][o])}}getPenaltyScore(){let t=0;for(let r=0;r<this.size;r++){let i=!1,a=0,c=[0,0,0,0,0,0,0];for(let f=0;f<this.size;f++)this.modules[r][f]===i?(a++,a===5?t+=Su:a>5&&t++):(this.finderPenaltyAddHistory(a,c),i||(t+=this.finderPenaltyCountPatterns(c)*Qs),i=this.modules[r][f],a=1);t+=this.finderPenaltyTerminateAndCount(i,a,c)*Qs}for(let r=0;r<this.size;r++){let i=!1,a=0,c=[0,0,0,0,0,0,0];for(let f=0;f<this.size;f++)this.modules[f][r]===i?(a++,a===5?t+=Su:a>5&&t++):(this.finderPenaltyAddHistory(a,c),i||(t+=this.finderPenaltyCountPatterns(c)*Qs),i=this.modules[f][r],a=1);t+=this.finderPenaltyTerminateAndCount(i,a,c)*Qs}for(let r=0;r<this.size-1;r++)for(let i=0;i<this.size-1;i++){let a=this.modules[r][i];a===this.modules[r][i+1]&&a===this.modules[r+1][i]&&a===this.modules[r+1][i+1]&&(t+=Hh)}let n=0;for(let r of this.modules)n=r.reduce((i,a)=>i+(a?1:0),n);let o=this.size*this.size,s=Math.ceil(Math.abs(n*20-o*10)/o)-1;return t+=s*Gh,t}getAlignmentPatternPositions(){if(this.version===1)return[];{let t=Math.floor(this.version/7)+2,n=this.version===32?26:Math.ceil((this.version*4+4)/(t*2-2))*2,o=[6];for(let s=this.size-7;o.length<t;s-=n)o.splice(1,0,s);return o}}finderPenaltyCountPatterns(t){let n=t[1],o=n>0&&t[2]===n&&t[3]===n*3&&t[4]===n&&t[5]===n;return(o&&t[0]>=n*4&&t[6]>=n?1:0)+(o&&t[6]>=n*4&&t[0]>=n?1:0)}finderPenaltyTerminateAndCount(t,n,o){return t&&(this.finderPenaltyAddHistory(n,o),n=0),n+=this.size,this.finderPenaltyAddHistory(n,o),this.finderPenaltyCountPatterns(o)}finderPenaltyAddHistory(t,n){n[0]===0&&(t+=this.size),n.pop(),n.unshift(t)}};function Le(e,t,n){if(t<0||t>31||e>>>t)throw new RangeError("Value out of range");for(let o=t-1;o>=0;o--)n.push(e>>>o&1)}function Oe(e,t){return(e>>>t&1)!==0}var Po=class{constructor(t,n,o){if(this.mode=t,this.numChars=n,this.bitData=o,n<0)throw new RangeError("Invalid argument");this.bitData=o.slice()}getData(){return this.bitData.slice()}},qh=[1,10,12,14],Qh=[2,9,11,13],Kh=[4,8,16,16];function Lu(e,t){return e[Math.floor((t+7)/17)+1]}function Tu(e){let t=[];for(let n of e)Le(n,8,t);return new Po(Kh,e.length,t)}function Yh(e){if(!Du(e))throw new RangeError("String contains non-numeric characters");let t=[];for(let n=0;n<e.length;){let o=Math.min(e.length-n,3);Le(Number.parseInt(e.substring(n,n+o),10),o*3+1,t),n+=o}return new Po(qh,e.length,t)}function Xh(e){if(!Nu(e))throw new RangeError("String contains unencodable characters in alphanumeric mode");let t=[],n;for(n=0;n+2<=e.length;n+=2){let o=Si.indexOf(e.charAt(n))*45;o+=Si.indexOf(e.charAt(n+1)),Le(o,11,t)}return n<e.length&&Le(Si.indexOf(e.charAt(n)),6,t),new Po(Qh,e.length,t)}function Vh(e){return e===""?[]:Du(e)?[Yh(e)]:Nu(e)?[Xh(e)]:[Tu(Jh(e))]}function Du(e){return jh.test(e)}function Nu(e){return Wh.test(e)}function Zh(e,t){let n=0;for(let o of e){let s=Lu(o.mode,t);if(o.numChars>=1<<s)return Number.POSITIVE_INFINITY;n+=4+s+o.bitData.length}return n}function Jh(e){e=encodeURI(e);let t=[];for(let n=0;n<e.length;n++)e.charAt(n)!=="%"?t.push(e.charCodeAt(n)):(t.push(Number.parseInt(e.substring(n+1,n+3),16)),n+=2);return t}function Ci(e){if(e<Bi||e>Oi)throw new RangeError("Version number out of range");let t=(16*e+128)*e+64;if(e>=2){let n=Math.floor(e/7)+2;t-=(25*n-10)*n-55,e>=7&&(t-=36)}return t}function Ks(e,t){return Math.floor(Ci(e)/8)-Bu[t[0]][e]*Ou[t[0]][e]}function t$(e){if(e<1||e>255)throw new RangeError("Degree out of range");let t=[];for(let o=0;o<e-1;o++)t.push(0);t.push(1);let n=1;for(let o=0;o<e;o++){for(let s=0;s<t.length;s++)t[s]=Ii(t[s],n),s+1<t.length&&(t[s]^=t[s+1]);n=Ii(n,2)}return t}function e$(e,t){let n=t.map(o=>0);for(let o of e){let s=o^n.shift();n.push(0),t.forEach((r,i)=>n[i]^=Ii(r,s))}return n}function Ii(e,t){if(e>>>8||t>>>8)throw new RangeError("Byte out of range");let n=0;for(let o=7;o>=0;o--)n=n<<1^(n>>>7)*285,n^=(t>>>o&1)*e;return n}function n$(e,t,n=1,o=40,s=-1,r=!0){if(!(Bi<=n&&n<=o&&o<=Oi)||s<-1||s>7)throw new RangeError("Invalid value");let i,a;for(i=n;;i++){let m=Ks(i,t)*8,p=Zh(e,i);if(p<=m){a=p;break}if(i>=o)throw new RangeError("Data too long")}for(let m of[Eu,Cu,Iu])r&&a<=Ks(i,m)*8&&(t=m);let c=[];for(let m of e){Le(m.mode[0],4,c),Le(m.numChars,Lu(m.mode,i),c);for(let p of m.getData())c.push(p)}let f=Ks(i,t)*8;Le(0,Math.min(4,f-c.length),c),Le(0,(8-c.length%8)%8,c);for(let m=236;c.length<f;m^=253)Le(m,8,c);let u=Array.from({length:Math.ceil(c.length/8)},()=>0);return c.forEach((m,p)=>u[p>>>3]|=m<<7-(p&7)),new Ei(i,t,u,s)}function Ru(e,t){var m;let{ecc:n="L",boostEcc:o=!1,minVersion:s=1,maxVersion:r=40,maskPattern:i=-1,border:a=1}=t||{},c=typeof e=="string"?Vh(e):Array.isArray(e)?[Tu(e)]:void 0;if(!c)throw new Error(`uqr only supports encoding string and binary data, but got: ${typeof e}`);let f=n$(c,Fh[n],s,r,i,o),u=o$({version:f.version,maskPattern:f.mask,size:f.size,data:f.modules,types:f.types},a);return t!=null&&t.invert&&(u.data=u.data.map(p=>p.map(h=>!h))),(m=t==null?void 0:t.onEncoded)==null||m.call(t,u),u}function o$(e,t=1){if(!t)return e;let{size:n}=e,o=n+t*2;e.size=o,e.data.forEach(r=>{for(let i=0;i<t;i++)r.unshift(!1),r.push(!1)});for(let r=0;r<t;r++)e.data.unshift(Array.from({length:o},i=>!1)),e.data.push(Array.from({length:o},i=>!1));let s=vn.Border;e.types.forEach(r=>{for(let i=0;i<t;i++)r.unshift(s),r.push(s)});for(let r=0;r<t;r++)e.types.unshift(Array.from({length:o},i=>s)),e.types.push(Array.from({length:o},i=>s));return e}var Li=e=>/^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(e).hostname),Ti=()=>l`<p>${d("reach.alone")}</p>`;function _n({label:e,link:t}){return l`<div class="invitation">
    <${Li(t)?Ti:Ni} link=${t} /><${Di} ...${{label:e,link:t}} />
  </div>`}function Di({label:e,link:t}){let n=L(null),[o,s]=g(!1);function r(){var i;(i=n.current)==null||i.select(),s(document.execCommand("copy"))}return l`
    <div class="with-button">
      <label class="field">${e}<input ref=${n} readonly value=${t} /></label>
      <button onClick=${r}>${d(o?"common.copied":"common.copy")}</button>
    </div>
  `}function Ni({link:e}){let{size:t,data:n}=qt(()=>Ru(e,{ecc:"M",border:3}),[e]),o=n.flatMap((s,r)=>s.map((i,a)=>i?`M${a} ${r}h1v1h-1z`:""));return l`
    <svg class="qr" viewBox="0 0 ${t} ${t}" role="img" aria-label=${d("common.qr")}>
      <rect width=${t} height=${t} rx="1.5" />
      <path d=${o.join("")} />
    </svg>
  `}var s$=45e3,r$=3e3,zu=e=>e.replace(/^http:\/\/|\/$/g,""),Pu=()=>I("host")||void 0;function Uu({server:e}){if(!(e!=null&&e.named_url))return null;let t=d("reach.or",{address:zu(e.named_url)});return l`<span class="quiet lasting-address">${t}</span>`}function Fu({client:e}){let t=Wu(e,s$),[n,o]=g(!1);if(!t||t.reached&&!n)return null;let s=t.listens_here_only?["alone"]:["same_wifi",`firewall.${t.system}`,"apart"];return l`
    <div class="nobody-yet">
      <p role="status">${d(t.reached?"reach.reached":"reach.nobody")}</p>
      <button onClick=${()=>o(!0)}>${d("reach.why")}</button>
    </div>
    ${n&&l`<${nt} title=${d("reach.title")} onClose=${()=>o(!1)}>
        ${t.reached&&l`<p class="reached">${d("reach.reached")}</p>`}
        <ol class="causes">
          ${s.map(r=>l`<li>${d(`reach.${r}`,{port:t.port})}</li>`)}
        </ol>
        <${ju} ...${{client:e,report:t}} />
      <//>`}
  `}function b_({client:e}){let t=Wu(e,0);return t&&l`<${ju} ...${{client:e,report:t}} />`}function ju({client:e,report:{networks:t}}){var n;return t.length<2?null:l`<div class="networks">
    <${$t}
      legend=${d("reach.networks")}
      options=${t.map(({url:o,adapter:s})=>[o,l`<b>${zu(o)}</b> <bdi>${s}</bdi>`])}
      value=${(n=e.state.server)==null?void 0:n.url}
      onPick=${o=>e.tell({type:"share_address",url:o,token:Pu()})}
    />
  </div>`}function Wu(e,t){let[n,o]=g(null);return x(()=>{let[s,r]=[setTimeout(i,t),!0];async function i(){var f;let a=Pu();if(!a&&!((f=e.state.server)!=null&&f.local))return;let c=await e.query({type:"check_reach",token:a});!r||c.type!=="reachability"||(o(c),s=setTimeout(i,r$))}return()=>(r=!1,clearTimeout(s))},[e]),n}var Uo=(e,t={year:"numeric",month:"short",day:"numeric"})=>new Date(e).toLocaleString(it.language,t),i$=({name:e,level:t})=>t?d("club.bot",{level:z("level",t)}):e,O_=({player:e})=>l`<a class="player-link" href="?player=${e.number}" onClick=${st}
    ><bdi>${i$(e)}</bdi></a
  >`,Hu=({player:{rating:e,provisional:t}})=>l`<span class="rating"
    >${e}${t&&l`<span role="img" aria-label=${d("club.provisional")} title=${d("club.provisional")}>?</span>`}</span
  >`;function L_({games:e,more:t,before:n}){return e.length===0?l`<p class="quiet">${d("club.no_games")}</p>`:l`
    <ul class="games">
      ${e.map(o=>l`<li key=${o.code}>${n==null?void 0:n(o)}<${a$} game=${o} /></li>`)}
    </ul>
    ${t&&l`<button class="plain" onClick=${t}>${d("lobby.more")}</button>`}
  `}function a$({game:{code:e,time:t,board:n,kind:o,seats:s,result:r,event:i,event_name:a}}){let c=Uo(t,{year:"numeric",month:"short",day:"numeric",hour:"numeric",minute:"2-digit"}),f=s.some(({rating:$})=>$!==void 0),u=(r==null?void 0:r.reason)==="agreed"&&s.filter(({place:$})=>$===1).length>1,m=(r==null?void 0:r.reason)!=="closed"&&!(u&&s.every(({place:$})=>$===1)),p=[u?d("club.drawn"):(r==null?void 0:r.reason)==="closed"&&d("club.closed"),z("board.name",n),o==="people"?f&&d("club.rated"):z("club.kind",o)],h=[...s].sort(($,A)=>{var w,y;return((w=$.place)!=null?w:9)-((y=A.place)!=null?y:9)});return l`
    <a href=${tt(e)} onClick=${st}>
      <span class="names">
        ${h.map($=>l`<span class=${j({winner:m&&$.place===1})}
              ><${mt}
                name=${Ce($)}
              />${m&&$.place&&l`<small>${d(`place.${$.place}`)}</small> `}<bdi
                >${S($)}</bdi
              ></span
            >`)}
      </span>
      <small class="quiet"
        ><time datetime=${t}>${c}</time
        >${[...p,e].map($=>$&&` · ${$}`)}</small
      >
    </a>
    ${i&&l`<a class="at-event" href=${xt(i)} onClick=${st}>${d("club.at_event")} <bdi>${a}</bdi></a>`}
  `}function Ys({client:e}){let[t,n]=g(!1),{me:o}=e.identity;return x(()=>{o&&e.identity.refresh()},[]),o?l`
    <button type="button" class="me" aria-haspopup="dialog" onClick=${()=>n(!0)}>
      <span class="quiet">${d("who.you")}</span> <bdi>${o.name}</bdi>
    </button>
    ${t&&l`<${Ri} client=${e} close=${()=>n(!1)} />`}
  `:null}function Ri({client:e,close:t,newcomer:n=!1,onChosen:o}){let[s,r]=g(n),{me:i,state:a}=e.identity,c=[...a.players].sort((u,m)=>u.number-m.number),f=u=>(t(),jt(e,u).then(m=>m&&(o==null?void 0:o())));return l`
    <${nt} title=${d("who.title")} onClose=${t}>
      <div class="who">
        ${c.map(u=>l`<button
              type="button"
              key=${u.number}
              aria-pressed=${u===i}
              onClick=${()=>f(u.name)}
            >
              <${c$} player=${u} />
            </button>`)}
        ${s?l`<${ne} focused name="" action=${d("who.play")} onName=${f} />`:l`<button type="button" onClick=${()=>r(!0)}>${d("who.else")}</button>`}
      </div>
      ${i&&l`<a class="player-link" href="?player=${i.number}" onClick=${st}>${d("who.page",{name:i.name})}</a>`}
    <//>
  `}var c$=({player:e})=>l`<bdi>${e.name}</bdi> ${e.games>0&&l`<${Hu} player=${e} />`}`;var Gu=e=>{var t,n;return`length.${(n=(t=e.identity.me)==null?void 0:t.number)!=null?n:"guest"}`},qu=e=>I(Gu(e));async function zi(e,{view:t,role:n},o){var i,a,c;let s=await((i=e.may("set_options"))==null?void 0:i({options:o})),r=(a=t.lengths)==null?void 0:a.find(({board:f})=>f===o.board);return s&&o.board&&n.owner&&W(Gu(e),(c=r==null?void 0:r.board)!=null?c:""),s}function Qu({client:e,table:t}){let{lengths:n=[],options:o}=t.view;return n.length>0&&l`<${$t}
      legend=${d("length.legend")}
      options=${n.map(({name:s,board:r,minutes:i})=>[r,l`<b>${z("length",s)}</b>
          <small>${d("length.minutes",{minutes:i})}</small>`,!e.may("set_options")])}
      value=${o.board}
      onPick=${s=>zi(e,t,{board:s})}
    />`}var l$=Kt(46),u$={floes:{1:[],2:["SW"],3:["N","NE"]}},f$=(e,t)=>Y({x:58+e*50*1.5,y:66+t*Ct}),Xs=e=>l`<${Mt} board=${u$} id=${e} degrees=${0} />`,qe=(e,t,n,o)=>l`<use href="#${e}" transform="translate(${t} ${n}) scale(${o})" />`,Vs=(e,t,n,o)=>l`
  <g class="pointer">
    <path d=${e} />
    <path d="M16-13 0 0l16 13" transform="translate(${t} ${n}) rotate(${o})" />
  </g>
`,Ku=(e,t,n)=>l`
  <g class="toll" transform="translate(${t} ${n})">
    <rect x="-42" y="-25" width="84" height="50" rx="25" /><path d="M-30 0h13" />
    ${qe(e,11,0,1.5)}
  </g>
`,d$={goal:()=>l`
    <path class="shore" d="M0 0h104l18 37-18 37 18 36-18 37 18 37-18 36H0z" />
    <path class="shore" d="M340 0h-58l-18 37 18 37-18 36 18 37-18 37 18 36h58z" />
    ${[44,114,184].map(e=>qe("tent",36,e,1.2))} ${qe("hut",308,112,1.1)}
    ${qe("explorer-0",80,44,1.25)} ${qe("explorer-0",80,184,1.25)}
    <g transform="translate(216 114) scale(0.9)">${Xs(1)}${qe("explorer-0",0,0,1.45)}</g>
    ${Vs("M166 114H84",82,114,0)}
  `,floe:()=>l`
    <polygon class="berth" points=${l$} transform="translate(104 62)" />
    <g transform="translate(104 62)"
      ><path class="chevrons" d="M-15 2 0-12 15 2M-15 20 0 6l15 14"
    /></g>
    <g transform="translate(104 160)">
      <g class="drifting">${Xs(1)}${qe("explorer-0",0,0,1.4)}</g>
    </g>
    ${Vs("M32 160V66",32,62,90)}
    <g transform="translate(244 122)"><g class="rotating">${Xs(3)}</g></g>
    ${Vs("M206 60A73 73 0 0 1 304 80",307,84,235)}
  `,explorer:()=>l`
    ${[[0,.5,1],[2,.5,1],[3,0,2]].map(([e,t,n])=>l`<g transform=${f$(e,t+.05)}>${Xs(n)}</g>`)}
    ${Vs("M262 84 208 114Q133 60 62 112",58,115,-35)} ${qe("explorer-0",286,66,1.4)}
    ${Ku("rope",272,168)} ${Ku("fish",133,44)}
  `};function Yu(){return l`
    <ol class="primer" aria-label=${d("primer.title")}>
      ${Object.entries(d$).map(([e,t])=>l`
          <li>
            <svg viewBox="0 0 340 220" aria-hidden="true">
              <rect width="340" height="220" fill="url(#deep)" />
              ${t()}
            </svg>
            <p>
              <strong>${d(`primer.${e}`)}</strong> <span>${d(`primer.${e}.text`)}</span>
            </p>
          </li>
        `)}
    </ol>
  `}function m$(e){let{head_start:t=0,head_start_offer:n}=e;if(n===void 0)return"";let o=n>t?t?"more":"give":n?"less":"take";return d(`even.${o}`,{name:S(e)})}var p$=(e,t,n)=>l`<div class="offer even" key=${e}>
    <span>${e}</span><button onClick=${n}>${d(t)}</button>
  </div>`;function Xu({client:e,table:{view:t}}){let n=t.seats.flatMap((s,r)=>{let i=s.head_start_offer!==void 0&&e.may("head_start",r);return i?{text:m$(s),accept:()=>i({head_start:s.head_start_offer})}:[]}),o=()=>n.forEach(({accept:s})=>s());return n.length>0&&p$(n.map(({text:s})=>s).join(" "),"common.yes",o)}var ft=(e,t,n)=>t&&l`<button key=${e} onClick=${()=>t(n)}>${d(e)}</button>`,Wt=(e,t)=>t&&l`<${Be}
    key=${e}
    label=${d(e)}
    question=${d(`${e}.sure`)}
    onConfirm=${()=>t()}
  />`;var h$=24;function Vu({client:e,among:t}){let[n,o]=g(!1),s=()=>o(!1);return l`
    <button class="plain" onClick=${()=>o(!0)}>
      ${d(t?"return.seat":"return.before")}
    </button>
    ${n&&l`<${nt} title=${d("return.pick")} onClose=${s}><${$$} ...${{client:e,among:t,close:s}} /><//>`}
  `}function $$({client:e,among:t,close:n}){let[o,s]=g(""),r=ye(e,{type:"list_players"}),i=((r==null?void 0:r.type)==="players"?r.players:[]).filter(({level:c,number:f})=>{var u;return!c&&((u=t==null?void 0:t.includes(f))!=null?u:!0)}).map(({name:c})=>c).filter(c=>c.toLowerCase().includes(o.trim().toLowerCase())).sort((c,f)=>c.localeCompare(f)),a=c=>()=>(n(),jt(e,c));return l`
    ${!t&&l`<${hn} name=${o} onName=${s} />`}
    <div class="actions">
      ${i.slice(0,h$).map(c=>l`<button key=${c} onClick=${a(c)}><bdi>${c}</bdi></button>`)}
    </div>
    <p class="quiet" role="status">${r&&i.length===0&&d("return.nobody")}</p>
  `}function Zs(e){return[A$,g$,y$,w$,v$,_$,b$,x$].map(t=>t(e))}var Qe=(e,...t)=>l`<div class="offer"><span>${e}</span>${t}</div>`;function A$({client:e,table:{view:t,role:n}}){let o=t.seats.filter(i=>i.offers_draw);if(o.length===0)return null;let s=n.seats.some(i=>t.seats[i].offers_draw),r=e.may("offer_draw");return Qe(d(o.length>1?"offer.draw.agreed":"offer.draw",{names:ct(o.map(S))}),!s&&Wt("offer.accept",r),ft(s?"offer.withdraw":"offer.decline",r,{agree:!1}))}function g$({client:e,table:{view:t}}){var o;let n=ft("menu.resume",e.may("pause"),{paused:!1});return((o=t.clocks)==null?void 0:o.paused)&&Qe(d("offer.paused"),n)}function y$({client:e,table:{view:t}}){var r,i,a;let n=(a=(i=(r=t.game)==null?void 0:r.decision)==null?void 0:i.seat)!=null?a:-1,o=e.may("lend",n);if(!o)return null;let s=t.clocks&&t.seats[n].awaited?"offer.awaited":"offer.away";return Qe(d(s,{name:S(t.seats[n])}),ft("menu.lend",o))}function w$({client:e,table:{view:t}}){return t.seats.map((n,o)=>{let[s,r]=[e.may("admit",o),e.may("withdraw",o)];if(r)return Qe(d("notice.asking"),ft("offer.withdraw",r));let i=d("offer.asked",{name:n.asked_by,bot:S(n)}),a=[Wt("offer.admit",s),ft("offer.decline",s,{agree:!1})];return s&&Qe(i,a)})}function v$({table:{role:e}}){return e.notice&&e.notice!=="asking"&&Qe(z("notice",e.notice))}function _$({table:{view:e,steps:t}}){return e.votes&&t.filter(({kind:o})=>o==="end").length<e.seats.length&&Qe(_i(e))}function x$({client:e,table:{view:t,role:n},watching:o}){let s=t.seats.flatMap(({player:i})=>i!=null?i:[]);return!(o||e.identity.me||n.seats.length>0||t.result)&&t.game&&s.length>0&&l`<${Vu} key="back" ...${{client:e,among:s}} />`}function b$({client:e,table:{view:t,role:n},watching:o}){let s=t.seats.findIndex(({level:i},a)=>{var c;return i&&((c=e.may("join",a))!=null?c:e.may("ask",a))}),r=t.seats.some(({kind:i})=>i==="empty");return o||n.seats.length>0||n.notice==="asking"||r||s<0?null:Qe(d("offer.bot_seat",{name:S(t.seats[s])}),l`<${Pi} ...${{client:e,seat:s}} />`)}function Pi({client:e,seat:t}){var u;let[n,o]=g(!1),s=e.may("join",t),[r,i]=s?[s,"menu.take_seat"]:[e.may("ask",t),"menu.ask_seat"],a=!!((u=e.state.table)!=null&&u.role.seats.length);async function c(m){let p=await He(e,m);p&&(r==null||r(p))}let f=()=>e.identity.me&&!a?c(""):o(!0);return!r||!n?ft(i,r&&f):l`<${ne} name=${a?"":Nt()} action=${d(i)} onName=${c} />`}var k$=Kt(48);function Ui(e,t){let[n,o]=g(()=>new Map);return x(()=>{var s,r;for(let i of(r=(s=t.offers.find(({name:a})=>a==="board"))==null?void 0:s.values)!=null?r:[])e.query({type:"show_board",board:i}).then(a=>{a.type==="board"&&o(c=>new Map(c).set(i,a))})},[t]),n}function Zu({title:e,board:t}){return l`
    <span class="board-choice">
      <svg viewBox=${t&&zo(bt(t))} aria-hidden="true">
        ${t&&M$(t)}
      </svg>
      <bdi>${z("board.name",e)}</bdi>${" "}
      <small>${t&&d("board.size",S$(t))}</small>
    </span>
  `}function M$(e){return Object.entries(e.hexes).map(([t,{kind:n,currents:o={}}])=>{let s=Object.keys(o);return l`
      <g class="small-${n}" transform=${Y(N(e,t))}>
        <polygon points=${k$} />
        ${s.length>1&&s.map(r=>l`<path d="M0 0v-34" transform="rotate(${kt(r)})" />`)}
      </g>
    `})}function S$(e){let t=Object.values(e.hexes).map(({x:o})=>o),n=new Set(t).size;return{columns:n,rows:t.length/n}}var E$=[2,3,4];function Ju(e,t,n){var $,A;let[[o,s],[r,i]]=[g({}),g(n.seats)],a=t.offers.filter(({name:w})=>w!==n.without),c=Fi(a,o),f=Ui(e,t),u=(A=($=f.get(`${c.board}`))==null?void 0:$.most_seats)!=null?A:1/0,m=Math.min(r,u),p=w=>l`<${$t}
      legend=${w}
      options=${E$.filter(y=>y<=u).map(y=>[y,y])}
      value=${m}
      onPick=${i}
    />`,h=ef(a,f,c,w=>s({...o,...w}));return{seats:m,chosen:c,askSeats:p,questions:h}}function tf({client:e,server:t,options:n,change:o}){var f;let[s,[r,i]]=[Ui(e,t),g("")],a=((f=s.get(r))==null?void 0:f.board.name)===n.board?r:n.board;async function c(u){await o(u)&&u.board&&i(`${u.board}`)}return ef(t.offers,s,{...n,board:a},c)}function ef(e,t,n,o){let s=(r,i)=>{var a;return r==="board"?l`<${Zu} title=${i} board=${(a=t.get(`${i}`))==null?void 0:a.board} />`:Vn(r,i)};return e.map(({name:r,values:i})=>l`<${$t}
        legend=${z("new",r)}
        options=${i.map(a=>[a,s(r,a)])}
        value=${i.find(a=>Js(a,n[r]))}
        onPick=${a=>o({[r]:a})}
      />`)}var Js=(e,t)=>JSON.stringify(e!=null?e:null)===JSON.stringify(t!=null?t:null);function Fi(e,t){return Object.fromEntries(e.map(({name:n,values:o})=>{let s=o.find(r=>n in t&&Js(r,t[n]));return[n,s===void 0?o[0]:s]}))}function Vn(e,t){return e==="board"?z("board.name",`${t}`):!t||typeof t!="object"?z(`new.${e}`,`${t!=null?t:"none"}`):`${t.seconds/60}`}function tr({seat:{head_start:e,guide:t}}){let n=(o,s)=>l`<span role="img" aria-label=${o} title=${o}>${s}</span>`;return!!(e||t)&&l`<span class="aids">
      ${e&&n(d("seat.has_head_start",{count:e}),`+${e}`)}
      ${t&&n(d("seat.has_guide"),C$())}
    </span>`}var C$=()=>l`<svg viewBox="-10 -10 20 20">
    <path d="M6.5-6.5 2.6 2.6-2.6-2.6z" fill="#c92f14" />
    <path d="M-6.5 6.5 2.6 2.6-2.6-2.6z" fill="currentColor" />
  </svg>`;var I$=[0,1,2];function nf({table:e,game:t,now:n}){let{board:o,view:s}=e;return l`
    <ul class=${j({players:!0,many:s.seats.length>2})}>
      ${t.rucksacks.map((r,i)=>{var u,m,p;let a=sf(r),c=i===((p=(u=t.decision)==null?void 0:u.seat)!=null?p:(m=s.result)==null?void 0:m.winner),f=e.role.seats.includes(i);return l`
          <li class=${j({[`colour-${s.colours[i]}`]:!0,active:c,own:f})}>
            <${J} of=${s} seat=${i} />
            <span class="seat-line">
              <${xn} table=${e} seat=${i} />
              ${s.clocks&&!s.seats[i].level&&l`<${Fs} clocks=${s.clocks} ...${{seat:i,now:n}} />`}
            </span>
            <${B$} board=${o} team=${t.explorers[i]} />
            <span class="rucksack" title=${d("players.rucksack")}>
              ${Array.from({length:o.rucksack_size},(h,$)=>l`<span>${a[$]&&of(a[$])}</span>`)}
            </span>
            <${tr} seat=${s.seats[i]} />
          </li>
        `})}
    </ul>
  `}function B$({board:e,team:t}){let n=t.filter(s=>e.hexes[s].kind==="camp").length,o=d("players.home",{count:n});return l`<span class="home" role="img" aria-label=${o} title=${o}>
    ${I$.map(s=>l`<svg class=${s<n?"reached":""} viewBox="-26 -33 52 52"><use href="#tent" /></svg>`)}
  </span>`}function xn({table:{view:e,role:t},seat:n}){var u;let{kind:o,out:s,lent:r,wins:i=0}=e.seats[n],a=e.status!=="finished"&&!e.online.includes(n),c={lent:r,you:t.seats.includes(n),away:a,bot:o==="bot"},f=s!=null?s:(u=Object.entries(c).find(([,m])=>m))==null?void 0:u[0];return l`
    <span class="name">
      <bdi>${S(e.seats[n])}</bdi>
      ${e.previous&&l`<small class="score" title=${d("players.wins",{count:i})}>${i}</small>`}
      ${f&&l`<small class=${f}>${d(`players.${f}`)}</small>`}
    </span>
  `}function er({board:e,game:t}){let{rope:n=0,fish:o=0,bear:s=0}=t.supply,r=Object.keys(e.cards).length-t.discards.length;return l`
    <ul class="stock">
      ${Object.entries({floe:t.bag,card:r,rope:n,fish:o,bear:s}).map(([i,a])=>l`<li>
            <span><${mt} name=${i} />${a}</span
            ><small>${d(`stock.${i}`,{count:a})}</small>
          </li>`)}
    </ul>
  `}var ji=({counts:e})=>sf(e).map(of),of=e=>l`<${mt} name=${e} label=${d(`item.${e}`)} />`;function sf(e){return Object.entries(e).flatMap(([t,n])=>Array(n).fill(t)).sort().reverse()}function nr({client:e,table:{view:t},seat:n}){let[o,s]=g(!1),r=e.may("rename",n);async function i(a){let c=await He(e,a);c&&await(r==null?void 0:r(c))&&s(!1)}return r?o?l`<${ne}
    name=${t.seats[n].name}
    action=${d("common.save")}
    onName=${i}
  />`:ft("menu.rename",()=>s(!0)):null}function rf(e){let{client:t,table:n,server:o}=e,{view:s}=n,r=s.seats.findIndex(({kind:u})=>u==="empty"),[i,[a,c]]=[t.may("add_bot",r),g(!1)];async function f(u){c(!0);let m=await zi(t,n,u);return c(!1),m}return l`<div class="arrangements stack" aria-busy=${a}>
    <ul class="seats">
      ${s.seats.map(({name:u},m)=>u&&l`<${O$} key=${u} ...${e} seat=${m} />`)}
    </ul>
    ${i&&l`<${L$} levels=${o.levels} onAdd=${i} />`}
    <h3>${d("seating.options")}</h3>
    ${t.may("set_options")?l`<${tf} ...${{client:t,server:o,change:f}} options=${s.options} />`:l`<p>${T$(s.options).join(" ")}</p>`}
    <p class="quiet">${Rs(s)}</p>
  </div>`}function O$({client:e,table:t,seat:n}){var f;let{view:o,role:s}=t,[r,i]=[e.may("vacate",n),s.seats.includes(n)],a=((f=o.origin)==null?void 0:f.seats[n].name)&&S(o.origin.seats[n]),c=o.seats[n].kind==="person"&&!i;return l`
    <li>
      <${J} of=${o} seat=${n} /><${xn} table=${t} seat=${n} />
      <span class="actions">
        <${nr} ...${{client:e,table:t,seat:n}} />
        ${c?Wt("menu.remove",r):ft(i?"seating.leave":"menu.remove",r)}
      </span>
      ${a&&l`<small class="quiet before">${d("seating.before",{name:a})}</small>`}
    </li>
  `}function L$({levels:e,onAdd:t}){let[n,o]=g("normal");return l`
    <div class="with-button">
      <label class="field">
        ${d("new.level")}
        <select
          value=${n}
          onChange=${s=>o(s.currentTarget.value)}
        >
          ${e.map(s=>l`<option value=${s}>${z("level",s)}</option>`)}
        </select>
      </label>
      <button onClick=${()=>t({level:n})}>${d("seating.add_bot")}</button>
    </div>
  `}function af({options:e,seats:t,rated:n=[]},{offers:o},s){let{board:r,rules:i,clock:a,hints:c,starter:f,...u}=e,m=Object.entries(u).filter(([p,h])=>o.some($=>$.name===p&&!Js($.values[0],h)));return[s&&Vn("board",r),i===1&&Vn("rules",i),a&&d("seating.clock.short",{minutes:cf(a)}),c&&d("new.hints"),n.length>1&&t.some(({player:p})=>p)&&d("seating.rated"),f==="vote"&&Vn("starter",f),...m.map(([p,h])=>Vn(p,h))].filter(Boolean).join(" · ")}var cf=({seconds:e})=>Math.round(e/6)/10;function T$({rules:e,board:t="",floes:n,quick_start:o,starter:s,clock:r,fair_start:i,hints:a}){var c;return[d("seating.board",{board:z("board.name",t)}),d(`seating.rules.${e}`),d(`seating.floes.${n}`),d(`seating.quick.${o}`),s!=="chosen"&&d(`seating.${s}`),r&&d("seating.clock",{minutes:cf(r),increment:(c=r.increment)!=null?c:0}),i&&d("seating.fair_start"),a&&d("seating.hints")].filter(Boolean)}var D$=[[176,62,.45],[232,70,.75,"bear"],[128,84,.85,"explorer-2"],[280,108,.95,"explorer-3"],[192,118,1.1,"explorer-1"],[88,128,1.15,"explorer-0"]],N$="M150 100h14M24 128h18M236 142h20M318 138h16M136 150h16M202 84h10M84 68h12M268 62h9";function lf(){return l`
    <div class="masthead">
      <h1>${d("title")}</h1>
      <p>${d("lobby.tagline")}</p>
      <svg viewBox="0 0 360 160" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
        <linearGradient id="strait" x2="0" y2="1">
          <stop stop-color="#1d6fa5" />
          <stop offset="1" stop-color="#0a3a63" />
        </linearGradient>
        <path d="M-900 50h2160v111H-900z" fill="url(#strait)" />
        <path class="ripples" d=${N$} />
        ${[-150,-96,-44,8,56,322,376,430,490].map((e,t)=>l`<use href="#crag" transform="translate(${e} ${t%2?26:32}) scale(${t%2?1.2:.95})" />`)}
        <path class="bank" d="M-900 54H104l-22 12 6 8-26 10-4 12-58 12-900 30z" />
        <path class="land" d="M-900 49H104l-22 12 6 8-26 10-4 12-58 12-900 30z" />
        <path class="bank" d="M1260 54H284l20 12-6 8 24 12 38 10 900 30z" />
        <path class="land" d="M1260 49H284l20 12-6 8 24 12 38 10 900 30z" />
        ${[[62,52,.5],[16,60,.58],[38,74,.68]].map(([e,t,n])=>l`<use href="#tent" transform="translate(${e} ${t}) scale(${n})" />`)}
        <use href="#hut" transform="translate(334 62) scale(0.75)" />
        ${D$.map(R$)}
      </svg>
    </div>
  `}function R$([e,t,n,o],s){return l`
    <g transform="translate(${e} ${t}) scale(${n})">
      <g class="afloat" style=${{animationDelay:`${-s*1.3}s`}}
        ><${Wi} name=${o}
      /></g>
    </g>
  `}function Wi({name:e}){return l`
    <path class="bank" d="M-34 0v6l17 11h34L34 6V0z" />
    <path class="land" d="M-34 0l17-11h34L34 0 17 11h-34z" />
    ${e&&l`<use href="#${e}" y=${e==="bear"?-14:-18} />`}
  `}function or(e){var f;let[t,n]=g(null),[o,s]=g(""),[r,i]=g(!!I("rated")),{me:a}=e.identity,{server:c}=e.state;return x(()=>{let u=!0,m=e.identity.state.players.length>1?[]:en();return e.query({type:"show_ladder",token:a==null?void 0:a.token,tables:m}).then(p=>u&&p.type==="ladder"&&n(p)),()=>{u=!1}},[a==null?void 0:a.token,c]),x(()=>s(""),[a==null?void 0:a.token]),{level:o||(t==null?void 0:t.suggested)||(c==null?void 0:c.levels[0])||"easy",suggested:t==null?void 0:t.suggested,rungs:(f=t==null?void 0:t.rungs)!=null?f:[],choose:s,rated:!!a&&r,setRated:a&&(u=>(W("rated",u?"on":""),i(u)))}}function uf({ladder:{level:e,suggested:t,rungs:n,choose:o,rated:s,setRated:r}}){let[i,a]=g(!1),c=z("level",e),f=({level:u,won:m,lost:p},h)=>l`
    <li key=${u}>
      <button
        type="button"
        class=${m?"beaten":""}
        aria-pressed=${u===e}
        onClick=${()=>(o(u),a(!1))}
      >
        <span class="rung" aria-hidden="true">${h+1}</span>
        <span class="unseen">${z("level",u)}</span>
        <span class="about">
          ${z("ladder.about",u)}
          ${m+p>0&&l`<small>${d("ladder.record",{won:m,lost:p})}</small>`}
        </span>
        ${u===t&&l`<em>${d("ladder.next")}</em>`}
        ${m>0&&l`<${H} name="done" /><span class="unseen">${d("ladder.beaten")}</span>`}
      </button>
    </li>
  `;return l`
    <button
      type="button"
      class="level-choice"
      aria-haspopup="dialog"
      aria-label=${d("ladder.choose",{level:c})}
      disabled=${n.length===0}
      onClick=${()=>a(!0)}
    >
      <span>${c}</span><${H} name="next" turned=${90} />
    </button>
    ${i&&l`<${nt} title=${d("ladder.title")} onClose=${()=>a(!1)}>
        <p class="quiet">${d("ladder.how")}</p>
        <ol class="ladder">
          ${n.map(f)}
        </ol>
        ${r&&l`<label class="tick"><input type="checkbox" checked=${s} onChange=${()=>r(!s)} />${d("ladder.rated")}</label>`}
      <//>`}
  `}var z$=[0,1,2],ff=(e,t)=>{var n,o;return!!((o=(n=e.may("outfit",t))!=null?n:e.may("head_start",t))!=null?o:e.may("guide",t))};function df(e){let{client:t,table:n,seat:o}=e,{head_start:s=0,guide:r=!1}=n.view.seats[o],[i,a]=[t.may("head_start",o),t.may("guide",o)];return l`<div class="seat-settings">
    ${t.may("outfit",o)&&l`<${P$} ...${e} />`}
    ${i&&l`<${$t}
        legend=${d("seat.head_start")}
        options=${z$.map(c=>[c,d(`seat.head_start.${c}`)])}
        value=${s}
        onPick=${c=>i({head_start:c})}
      />`}
    ${a&&l`<${$t}
        legend=${d("seat.guide")}
        options=${[!1,!0].map(c=>[c,d(`seat.guide.${c}`)])}
        value=${r}
        onPick=${c=>a({guide:c})}
      />`}
    <${Hi} ...${e} />
    ${i&&l`<small class="quiet">${d("seat.unrated")}</small>`}
  </div>`}function P$({client:e,table:{view:t,role:n},seat:o}){let s=Kn(t,o),r=t.seats.flatMap(({kind:c},f)=>c==="person"&&f!==o?Kn(t,f):[]);async function i(c){var u;let f=n.seats[0]===o&&!t.seats[o].player;await((u=e.may("outfit",o))==null?void 0:u({outfit:c}))&&f&&dc(c)}let a=(c,f)=>l`<div class="wardrobe ${c}s">
      <${$t}
        legend=${d(`seat.${c}`)}
        options=${f.map(u=>[u,l`<${mt}
            name=${Ce({...s,[c]:u})}
            label=${d(`${c}.${u}`)}
          />`,r.some(m=>m[c]===u)])}
        value=${s[c]}
        onPick=${u=>i({...s,[c]:u})}
      />
    </div>`;return[a("figure",hi),a("colour",$i)]}function Hi({client:e,table:t,seat:n}){if(!To(t)||!t.role.seats.includes(n)||t.view.result)return null;let{name:o="",language:s}=t.view.seats[n];return l`<div class="at-this-screen">
    <${$t}
      legend=${d("seat.language")}
      name="language of ${n}"
      options=${Object.entries(Bn).map(([r,i])=>[r,l`<span lang=${r}>${i}</span>`])}
      value=${s}
      onPick=${r=>e.act({type:"set_seat",seat:n,language:r})}
    />
    <${$t}
      legend=${d("seat.side")}
      name="side of ${n}"
      options=${[!1,!0].map(r=>[r,d(`seat.across.${r}`)])}
      value=${wi(o)}
      onPick=${r=>Rl(o,r)}
    />
  </div>`}function mf({client:e,table:t}){let{view:n,role:o}=t,s=or(e),[[r,i],[a,c]]=[g(""),g(!1)],f=n.seats.flatMap(({kind:A},w)=>A==="empty"?w:[]),u=e.may("add_bot",f[0]),m=o.seats.length>0&&e.may("join",f[0]),p=[u?{label:d("seating.add_bot"),act:()=>u({level:s.level})}:[],m?{label:d("seating.add_person"),act:()=>c(!0)}:[]].flat();async function h(A){c(!1);let w=await He(e,A);w&&m&&m(w)}let $=n.seats.findIndex(({name:A})=>A===r);return l`
    <ul class="company" aria-label=${d("new.seats")}>
      ${n.seats.map(({kind:A,name:w=""},y)=>{if(A!=="empty")return l`<${U$}
            key=${`${y} ${A}`}
            ...${{client:e,table:t,seat:y}}
            onOpen=${()=>i(w)}
          />`;let v=f.indexOf(y),M=p.slice(v,v===f.length-1?void 0:v+1),k=n.origin&&S(n.origin.seats[y]);return l`<${F$} key=${y} additions=${M} before=${k} />`})}
    </ul>
    ${a&&m&&l`<${nt} title=${d("seating.add_person")} onClose=${()=>c(!1)}>
        <p class="quiet">${d("seating.add_person.how")}</p>
        <${ne}
          primary
          needed
          focused
          label=${d("name.other")}
          name=""
          action=${d("seating.share")}
          onName=${h}
        />
      <//>`}
    ${$>=0&&l`<${nt} title=${S(n.seats[$])} onClose=${()=>i("")}>
        <${df} ...${{client:e,table:t}} seat=${$} />
        <button class="primary done" onClick=${()=>i("")}>${d("seat.done")}</button>
      <//>`}
  `}var sr=(e,t)=>l`<svg viewBox="-36 -52 72 70" aria-hidden="true">
    <${Wi} name=${e} />
    ${t}
  </svg>`;function U$({client:e,table:t,seat:n,onOpen:o}){let s=t.view.seats[n],[r,i]=[S(s),Rt(t.view,n)],a=s.awaited&&!t.view.online.includes(n),c=(s.level||a)&&e.may("vacate",n),f=l`<g class="pencil" transform="translate(25 4)">
    <circle r="10" /><path d="M-5 5l1-4 6-6 3 3-6 6z" />
  </g>`;return l`<li class=${s.kind}>
    ${ff(e,n)?l`<button
            class="plain figure"
            aria-haspopup="dialog"
            aria-label=${d("seat.open",{name:r})}
            onClick=${o}
          >
            ${sr(i,f)}
          </button>`:sr(i)}
    <${xn} table=${t} seat=${n} /><${tr} seat=${s} />
    ${c&&l`<${ut} glyph="close" label=${d(a?"seating.without":"seating.dismiss",{name:r})} onClick=${()=>c()} />`}
  </li>`}function F$({additions:e,before:t}){let n=e.length>1,o=l`<path class="plus" d="M-10-29h20M0-39v20" />`;return l`<li class=${j({empty:!0,crowded:n})}>
    ${e.map(({label:s,act:r})=>l`<button key=${s} class="plain" onClick=${r}>
          ${!n&&sr(void 0,o)}${s}
        </button>`)}
    ${e.length===0&&[sr(void 0),l`<span class="unseen">${d("seating.empty")}</span>`]}
    ${t&&l`<small class="quiet">${d("seating.before",{name:t})}</small>`}
  </li>`}var j$=8e3;function pf(e){let{client:t,table:n}=e,{view:o,role:s}=n,[r,i]=g(null),[a,c]=zs(n),f=()=>i(null),u=s.owner&&o.seats.some(({kind:p})=>p==="empty"),m=o.options.starter==="vote"&&s.seats.length>0&&hf(o);return l`
    <section class=${j({seating:!0,inviting:u})}>
      <h2>
        ${o.maker?d("seating.whose",{name:o.maker}):d("seating.heading",{code:o.code})}
      </h2>
      <${W$} ...${e} />
      <${mf} ...${e} />
      ${u&&l`<${Fu} client=${t} />`}
      <${Zs} ...${e} /><${Xu} ...${e} />
      ${m?l`<${q$} ...${e} />`:o.origin?l`<${Q$} ...${e} />`:l`<${Yu} />`}
      <footer>
        <div class="terms">
          <${H$} ...${e} /><${Qu} ...${e} />
          ${Ds(n)&&l`<${Ps} unread=${a} onClick=${()=>i("chat")} />`}
          <button onClick=${()=>i("more")}>${d("lobby.rest")}</button>
        </div>
        <${G$} ...${e} />
      </footer>
      ${r==="more"&&l`<${nt} title=${d("seating.heading",{code:o.code})} onClose=${f}><${rf} ...${e} /><//>`}
      ${r==="chat"&&l`<${nt} title=${d("chat.title")} onClose=${f}
          ><div class="panel"><${Us} ...${{client:t,table:n,onSeen:c}} /></div
        ><//>`}
    </section>
  `}function hf({seats:e,gathers:t}){let n=e.filter(({kind:o})=>o!=="empty").length;return t?n>1:n===e.length}function W$({table:{view:e},server:t}){let n=re(t,"./");if(Li(n))return l`<div class="way-in"><${Ti} /></div>`;let o=n.replace(/^http:\/\/|\/$/g,"");return l`
    <div class="way-in">
      <div class="frame"><${Ni} link=${re(t,tt(e.code))} /></div>
      <p><span class="quiet">${d("seating.scan")}</span> <b>${o}</b></p>
      <${Uu} server=${t} />
    </div>
  `}function H$({client:e,table:t,server:n}){var u;let{view:o,heard:s}=t,[r,i]=g(!1);x(()=>{!e.may("set_options")&&(s!=null&&s.news.some(({kind:m})=>m==="options"))&&i(!0)},[s]),x(()=>{let m=setTimeout(()=>i(!1),j$);return()=>clearTimeout(m)},[r,o.options]);let a=(u=o.lengths)==null?void 0:u.find(({board:m})=>m===o.options.board),c=af(o,n,!a),f=r?[d("seating.changed"),a&&d(`length.${a.name}.game`),c]:[c,t.role.seats.length>0&&!o.origin&&d("seating.tap_figure")];return l`<p class=${r?"changed":"quiet"} role="status">
    ${f.filter(Boolean).join(" · ")}
  </p>`}function G$({client:e,table:{view:t,role:n},watching:o}){let{seats:s,options:r,origin:i,maker:a}=t,[c,f]=g(0),u=e.may("join",s.findIndex(({kind:$})=>$==="empty"));if(u&&!o&&n.seats.length===0){let $=async(w="")=>{let y=await jt(e,w);y&&u({...y,...tn(),seat:void 0})},{me:A}=e.identity;return A?l`<div class="with-button">
          <${Ys} client=${e} />
          <button
            class="primary"
            aria-label=${d("seating.sit_as",{name:A.name})}
            onClick=${()=>$()}
          >
            ${d("seating.sit")}
          </button>
        </div>`:l`<${ne} primary name=${Nt()} action=${d("seating.sit")} onName=${$} />`}let m=e.may("start");if(!m){let $=a?d("seating.waiting.for",{name:a}):d("seating.waiting");return l`<p class="patience" role="status">
      ${hf(t)?$:d("seating.fill")}
    </p>`}let p=r.starter==="vote",h=s.flatMap(($,A)=>$.name?[[A,l`<bdi>${S($)}</bdi>`]]:[]);return l`
    ${r.starter==="chosen"&&!i&&l`<${$t} legend=${d("new.starter")} options=${h} value=${c} onPick=${f} />`}
    <button key="start" class=${p?"":"primary"} onClick=${()=>m({first:c})}>
      ${d(p?"vote.close":"seating.start")}
    </button>
  `}function q$({client:e,table:{view:t,role:n}}){let{seats:o}=t,s=o.filter(({kind:a})=>a==="person"),r=s.filter(({vote:a})=>a!==void 0).length,i=a=>l`
    <fieldset class="ballot">
      <legend>${d("vote.ballot",{name:o[a].name})}</legend>
      <div class="actions">
        ${o.map((c,f)=>c.name&&!c.level&&l`<button
              aria-pressed=${o[a].vote===f}
              onClick=${()=>{var u;return(u=e.may("vote",a))==null?void 0:u({best:f})}}
            >
              <bdi>${S(c)}</bdi>
            </button>`)}
      </div>
    </fieldset>
  `;return l`
    <p class="roar">
      <${mt} name="bear" /><span role="status"
        >${d(o.every(({name:a})=>a)?"vote.call":"vote.call.gathering",{count:r,total:s.length})}</span
      >
    </p>
    ${n.seats.map(i)}
  `}function Q$({client:e,table:{board:t,view:n}}){let[o,s]=g(null);x(()=>{e.query({type:"look_back",table:n.code,step_count:n.step_count}).then(a=>a.type==="past"&&s(a.game))},[]);let{width:r,height:i}=bt(t);return l`<div
    class="board"
    role="img"
    aria-label=${d("seating.outset")}
    style=${{"--shape":r/i}}
  >
    ${o&&l`<${qs} ...${{board:t,game:o}} colours=${n.colours} figures=${n.figures} latest=${[]} />`}
  </div>`}async function $f(e,t,n){let o=btoa(String.fromCharCode(...new TextEncoder().encode(`:${n}`))),s=await fetch(e,{headers:{Authorization:`Basic ${o}`}}).catch(()=>null);if(!(s!=null&&s.ok))return!1;let r={href:URL.createObjectURL(await s.blob()),download:t};return Object.assign(document.createElement("a"),r).click(),!0}function Af({href:e,name:t,label:n}){async function o(s){let r=I("password");!r||Pe()||(s.preventDefault(),await $f(e,t,r)||open(e))}return l`<a class="button" download=${t} ...${{href:e,onClick:o}}>${n}</a>`}function gf({client:e}){let[t,n]=g(""),[o,s]=g(null),{me:r}=e.identity;if(t==="saved")return l`<p class="quiet" role="status">${d("account.pin_saved")}</p>`;if(!r||r.has_pin||r.banned||I(`no_pin.${r.number}`))return null;let i=()=>(W(`no_pin.${r.number}`,"1"),n("declined")),a=async c=>{let f=await e.query({type:"set_pin",token:r.token,pin:c});f.type==="refused"?s(f):n("saved")};return l`
    <div class="offer pin-offer">
      <span>${d("pin.offer",{name:r.name})}</span>
      <button onClick=${()=>n("asking")}>${d("pin.set")}</button>
      <button class="plain" onClick=${i}>${d("pin.decline")}</button>
    </div>
    ${t==="asking"&&l`<${nt} title=${d("pin.set")} onClose=${()=>n("")}>
        <p>${d("account.why_pin")}</p>
        <${$n} focused label=${d("account.pin")} action=${d("common.save")} onPin=${a} />
        <p class="caution" role="status">${o&&ht(o)}</p>
      <//>`}
  `}var yf={station:"step",drift:"ice",rotate:"ice",place:"ice",fish:"swim",divert:"bear",airlift:"airlift"},Gi=(e,t,{path:n=[]})=>n.some(o=>e.hexes[o].kind==="sea"&&!(t!=null&&t.floes[o]));function wf(e,t,n){var f;let{kind:o="",to:s="",path:r,cost:i}=n;if(!r)return o in yf?[yf[o]]:[];let a=[i!=null&&i.rope?"rope":[],Gi(e,t,n)?"swim":[]].flat(),c=e.hexes[s].kind==="camp"?["camp"]:(f=t.items[s])!=null&&f.bear?["bear"]:[];return[...a.length>0?a:["step"],...c]}var rr={win:{kind:"stakes",weight:90},camp:{kind:"hope",weight:40}},[K$,Y$]=[50,10];function vf(e,{kind:t,seat:n,step_count:o,rival:s,count:r,goal:i}){let a=[`${t}.${i!=null?i:r}`,t].find(f=>z("moment",f)!==f);if(!a)return"";let c=f=>gn(e,{step:"",seat:f},o);return d(`moment.${a}`,{name:c(n),rival:c(s),count:r})}var X$=({seats:e},{goal:t,seat:n})=>t in rr?d(`stakes.${t}`,{name:S(e[n])}):"";function bn({view:e,story:{stakes:t}}){var o,s;return t&&t.seat===((s=(o=e.game)==null?void 0:o.decision)==null?void 0:s.seat)&&t.goal in rr?t:void 0}function _f({steps:e,story:t},n){let o=({start:s,step_count:r,way:i})=>i&&s===n||s<n&&n<=r&&!e.slice(n,r).some(ve);return t.moments.filter(o).sort((s,r)=>r.weight-s.weight)[0]}var kn=(e,t)=>({...t,text:vf(e,t)});function Zn(e,t=Date.now()){var u,m,p,h,$,A;let{view:n,story:o}=e,s=(u=ps(o,t))==null?void 0:u.moment;if(n.result){let[w]=yn(n),y=((m=n.places)==null?void 0:m.filter(M=>M===1).length)===1,[v]=Ns(n);return{text:v,kind:"result",seat:y?w:void 0,weight:(p=s==null?void 0:s.weight)!=null?p:0}}let r=bn(e),i=(r==null?void 0:r.goal)==="win"&&((h=s==null?void 0:s.weight)!=null?h:0)<rr.win.weight;if(s&&!i&&vf(n,s))return kn(n,s);if(r)return{text:X$(n,r),seat:r.seat,...rr[r.goal]};let{seat:a=0,at:c}=(A=($=n.game)==null?void 0:$.decision)!=null?A:{},f=S(n.seats[a]);return c?{text:d("caption.threat",{name:f}),kind:"threat",seat:a,weight:K$}:{...V$(e,a),weight:Y$*Z$(e)}}var S2=(e,t)=>Zn(e,t).weight;function V$({board:e,view:t,story:{deed:n}},o){var f,u;let s=(n==null?void 0:n.kind)==="move"&&Gi(e,t.game,n)?"swim":n==null?void 0:n.kind,r=[s!=null?s:[],(f=n==null?void 0:n.item)!=null?f:[]].flat().join("."),i=z("caption",r)!==r,a=(u=i?n==null?void 0:n.seat:void 0)!=null?u:o;return{text:d(`caption.${i?r:"turn"}`,{name:S(t.seats[a])}),seat:a,kind:i?"play":"turn"}}function Z$({board:e,view:t}){var o,s;let n=(s=(o=t.game)==null?void 0:o.explorers)!=null?s:[];return Math.max(0,...n.map(r=>r.filter(i=>e.hexes[i].kind==="camp").length))}function xf(e,{view:t,edition:n}){x(()=>{e.query({type:"tune_in",table:t.code})},[n])}function Ke(e,t){var r;let[[,n],o]=[g({}),Date.now()],s=e.story.slots.flatMap(({from:i,until:a})=>[i,a]).find(i=>i>o);return x(()=>{if(s===void 0)return;let i=setTimeout(()=>n({}),s-Date.now()+1);return()=>clearTimeout(i)}),t!=null&&t.past?_f(e,t.past.step_count):(r=ps(e.story,o))==null?void 0:r.moment}function qi({table:e,rewind:t,bare:n}){let o=Ke(e,t),s=t!=null&&t.past&&o?kn(e.view,o):Zn(e);return n&&["turn","threat"].includes(s.kind)?null:l`<${Fo} key=${s.text} view=${e.view} caption=${s} />`}function Fo({view:e,caption:{text:t,kind:n,seat:o},children:s}){let r=n==="result"&&o!==void 0?"cup":Xl[n];return l`<span class="told" data-kind=${n}>
    ${r?l`<${wn} name=${r} />`:o!==void 0&&l`<${J} of=${e} seat=${o} />`}
    <span class="wording"><bdi>${t}</bdi>${s}</span>
  </span>`}function bf({table:{view:e,story:t},rewind:n}){let o=t.best.map(s=>{let r=kn(e,s),i=()=>(n.replay(s.start,s.step_count),scrollTo(0,0));return r.text&&l`<button onClick=${i}>
        <${Fo} ...${{view:e,caption:r}} /><${H} name="play" />
      </button>`});return o.length>0&&l`<div class="best-moments" role="group" aria-label=${d("ending.best")}>
      <h3>${d("ending.best")}</h3>
      ${o}
    </div>`}function kf(e,{view:t,role:{seats:n}}){let[o,s]=g(null),r=t.result&&n.length===1?n[0]:void 0;return x(()=>{if(r===void 0)return;let i=!0,a={type:"review",table:t.code,seat:r};return(async()=>{for(let f of[{brief:!0},{early:!0},null]){let u=await e.query({...a,...f});if(!i)return;if(u.type!=="debrief")return s(m=>m&&{...m,pending:!1});s({debrief:u,pending:!!f})}})(),()=>{i=!1}},[r,t.code]),o&&r!==void 0?{client:e,view:t,seat:r,...o}:null}function Mf({client:e,view:t,seat:n,debrief:{next_level:o="",stand_ins:s=[],board:r}}){let[i,a]=Qt(),c={type:"create",...t.options,board:r,starter:"chosen",start_when_full:!0,seats:t.seats.length,name:t.seats[n].name},f=()=>a(()=>e.make(c,...s.map(()=>o)));return l`<button class="primary" disabled=${i||!e.connected} onClick=${f}>
    ${d("coach.next",{level:z("level",o)})}
  </button>`}function Sf({client:e,view:t,seat:n,debrief:o,pending:s}){var w;let{worst:r,missed:i,turns:a,luck:c,stand_ins:f=[]}=o,[u,m]=Qt(),{name:p=""}=t.seats[n],h={table:t.code,step_count:(w=r==null?void 0:r.step_count)!=null?w:0},$=()=>m(()=>e.make({type:"branch",...h,name:p,seat:n},...f)),A=r?d("coach.worst",{...r,turn:r.own_turn}):a&&!i&&d("coach.faultless",{count:a});return l`
    <div class="debrief" aria-live="polite">
      ${i&&l`<div class="offer"><span>${d("coach.missed")}</span><a class="button" href=${Bc(i)} onClick=${st}>${d("coach.missed.find")}</a></div>`}
      ${A?l`<div class="offer"><span>${A}</span>${r&&l`<button disabled=${u||!e.connected} onClick=${$}>${d("coach.retry")}</button>`}</div>`:null}
      ${s&&l`<p class="quiet">${d("coach.thinking")}</p>`}
      ${c&&l`<p class="quiet">${J$(c)}</p>`}
    </div>
  `}function J$({draws:e,deal:t}){let n=o=>o<0?`−${-o}`:`+${o}`;return t===void 0?d("coach.luck",{draws:n(e)}):d("coach.luck.dealt",{draws:n(e),deal:n(t)})}var Ef=()=>import("./keepsakes.js?{edition}"),[tA,eA]=[Tt(Ef,"Awards"),Tt(Ef,"SavePicture")];function Cf({client:e,table:{view:t},watching:n}){let{rematch:o,event:s}=t,[r,i]=g(!1);x(()=>{r&&o&&ie(tt(o))},[r,o]);let a=async()=>i(await e.act({type:"rematch"})),c=(f,u,m="")=>l`<a class="button ${m}" href=${f} onClick=${st}>${d(u)}</a>`;return[o?c(tt(o,n),"ending.next","primary"):e.may("rematch")&&l`<button class="primary" onClick=${a}>${d("ending.rematch")}</button>`,s&&c(xt(s),"event.standings","primary"),c("./","ending.lobby")]}function If({client:e,table:t,review:n,rewind:o}){let{view:s}=t,r=!s.rematch&&(n==null?void 0:n.debrief.next_level);return l`
    <${Xn} rows=${Ws(s)} />
    <${tA} table=${t} />
    ${r&&l`<div class="actions climbing"><${Mf} ...${n} /></div>`}
    <${bf} ...${{table:t,rewind:o}} />
    ${n&&l`<${Sf} ...${n} />`}
    ${t.role.seats.length>0&&l`<${gf} client=${e} />`}
    <div class="actions">
      <${eA} table=${t} />
      <${jo} code=${s.code} />
    </div>
  `}var jo=({code:e})=>l`<${Af}
    href="tables/${e}/record.json"
    name="iceflow-${e}.json"
    label=${d("table.record")}
  />`;function Te({board:e,path:t,to:n,side:o,look:s}){if(!t)return null;let r=t.map(p=>N(e,p));!n&&o&&r.push(It(r[r.length-1],kt(o),Ct*.8));let[i,a]=r,[c,f]=r.slice(-2),u=It(f,Qi(c,f),-26),m=at([It(i,Qi(i,a),24),...r.slice(1,-1),u]);return l`
    <g class="course ${s}">
      <polyline class="casing" points=${m} />
      <polyline points=${m} />
      <path d="M0-10 10 8H-10z" transform="${Y(u)} rotate(${Qi(c,f)})" />
    </g>
  `}var Qi=(e,t)=>Math.atan2(t.x-e.x,e.y-t.y)*180/Math.PI;function le({at:e="",to:t=e}){return t[0]===e[0]?"level":t[0]<e[0]?"onward":"back"}var ir=e=>e.kind==="move"&&le(e)==="onward";var nA=["station","drift","move","flee"],oA=["station","airlift","place","move","flee"],sA=["drift","rotate","recycle"];function Bf({decision:e,turn:t},n){let o=e==null?void 0:e.at,s=o!==void 0;return{origin:o,turned:0,fixed:s,walkers:n,final:s&&(e==null?void 0:e.seat)!==t}}function Ht(e,{origin:t,turned:n,half:o}){return Xi(e,o).filter(s=>s.to&&s.at===t&&(s.kind!=="place"||s.turned===n))}function Ye(e,t){let{origin:n,target:o}=t;if(o)return Ht(e,t).filter(i=>i.to===o);let s=Xi(e,t.half).filter(({at:i,kind:a})=>!oA.includes(a)&&(i===n||!n&&a==="take")),r=({step:i,kind:a,gain:c={}})=>a==="take"?`take ${Object.keys(c)}`:i;return s.filter((i,a)=>s.map(r).indexOf(r(i))===a)}function Of(e,t){let n=Ht(e,t).map(o=>o.to);return new Set(n.length||t.origin?n:e.map(o=>o.at))}function Ki(e,t,n){let[o,...s]=Ht(e,t).filter(a=>a.to===n);if(!o)return{selection:rA(e,t,n)};let r=n===t.target;if(o.kind==="place"&&r)return{selection:Wo(t,1)};let i=nA.includes(o.kind)&&!o.exposed&&!t.final;return s.length===0&&!o.airlift&&(r||i)?{selection:t,play:o}:{selection:{...t,target:n,missed:void 0}}}function ar(e,t,n){var a;let o=e.filter(({at:c})=>c===n),s=Tf(e,t,n)&&Xi(o,"floe").length>0,i=o.some(c=>c.kind==="move"&&le(c)!=="back")&&!((a=t.leading)!=null&&a.includes(n))?"explorer":"floe";return{...Xe(t),origin:n,half:s?i:void 0}}function Yi(e){let t=e.half==="floe"?"explorer":"floe";return{...Xe(e),origin:e.origin,half:t,switched:!0}}function Wo(e,t){return{...e,turned:(e.turned+t+6)%6,missed:void 0}}function Xe({origin:e,turned:t,fixed:n,walkers:o,final:s}){return{origin:n?e:void 0,turned:t,fixed:n,walkers:o,final:s}}function Lf({explorers:e,floes:t},n,o,s){var a;let r=e.map((c,f)=>(o+f)%e.length).filter(c=>e[c].includes(n));if(s&&s.seat===void 0)return;let i=r[r.indexOf((a=s==null?void 0:s.seat)!=null?a:-1)+1];return i!==void 0||n in t?{at:n,seat:i}:void 0}function rA(e,t,n){let{origin:o,half:s,fixed:r,missed:i}=t;if(n===o)return s&&!t.switched?Yi(t):Xe(t);let[a,c]=[n,s==="floe"?"":o].map(u=>Tf(e,t,u));return!r&&(!c||a||n===i)&&(a||e.some(({at:u})=>u===n))?ar(e,t,n):{...t,target:void 0,missed:n}}var Tf=(e,{walkers:t=[]},n="")=>t.includes(n)||e.some(({at:o,kind:s})=>o===n&&s==="move"),Xi=(e,t)=>t?e.filter(({kind:n})=>sA.includes(n)===(t==="floe")):e;var[Ho,Df,iA,Nf]=[29,30,13,30],Rf=3;function zf({cost:e={},tolls:t,lacking:n,y:o=0}){let s=["rope","fish"].filter(p=>e[p]);if(s.length===0)return null;let r=s.flatMap(p=>Array(e[p]).fill(p)),i=r.length>Rf,[a,c]=i?[s,Ho+Df]:[r,Ho],f=a.length*c<Rf*Ho?iA:0,u=f+a.length*c+8,m=4-u/2;return l`
    <g transform="translate(0 ${o}) scale(${f?1.2:1})">
      <g class=${j({price:!0,toll:t,lacking:n})}>
        <rect x=${-u/2} y=${-Nf/2} width=${u} height=${Nf} rx="11" />
        ${f>0&&l`<path d="M${m+2} 0h8" />`}
        ${a.map((p,h)=>{let $=m+f+h*c;return l`<use
              href="#${p}"
              x=${$+Ho/2}
            />${i&&l`<text x=${$+Ho+Df/2} y="8">×${e[p]}</text>`}`})}
      </g>
    </g>
  `}var Vi=Kt(49),Pf=["move","flee"];function Uf({board:e,game:t,choices:n,selection:o,preview:s,walking:r,barred:i}){var G,K,q,C,R,U,D;let{origin:a,target:c,turned:f,fixed:u}=o,m=i?[]:Ht(n,o),p=i?[]:Ye(n,o),h=(G=t.decision)==null?void 0:G.drawn,$=a?[]:n.filter(ir).map(E=>E.at),A=s!=null?s:c&&p.length===1?p[0]:void 0,w=A?[A]:p.filter(({path:E})=>E),y=(K=A==null?void 0:A.to)!=null?K:c,v=aA(m).filter(E=>E!==y),M=a&&(r||u||m.some(({kind:E})=>E==="move")),k=(E,ot)=>l`<${Ut} ...${{board:e,hex:E}}>${ot}<//>`,O=(E,ot=t.floes[E].turned)=>l`<${Mt} board=${e} id=${t.floes[E].id} degrees=${ot*60} />`;function X({kind:E,at:ot="",to:gt=""}){return E==="divert"?!Zi(t,gt)&&l`<use class="ghost" href="#bear" y="-8" />`:E==="drift"&&ot in t.floes&&l`<g class="ghost">${O(ot)}</g>`}let Q=l`<path
    class="peril"
    d=${we("warning")}
    transform="translate(28 20) scale(1.5)"
  />`;return l`
    ${M&&l`<${Ji} board=${e} lit=${i!=null?i:[a,...m.map(({to:E})=>E),...(q=A==null?void 0:A.exposed)!=null?q:[]]} />`}
    ${v.map(E=>k(E,l`<polygon class="half-veil" points=${Vi} />`))}
    ${[...new Set($)].map(E=>k(E,Gt("ready")))}
    ${m.map(E=>{let ot=j({aim:!0,[le(E)]:Pf.includes(E.kind),faint:v.includes(E.to),picked:E.to===y,chase:E.kind==="divert"});return k(E.to,[X(E),Gt(ot)])})}
    ${(A==null?void 0:A.spin)&&k(A.at,O((C=A.at)!=null?C:"",A.turned))}
    ${k((R=t.decision)==null?void 0:R.at,Gt("danger"))} ${!u&&k(a,Gt("selected"))}
    ${h&&!a&&k(c,l`<${Mt} board=${e} id=${h.id} degrees=${f*60} /><${ce} items=${h.items} />${Gt("selected")}`)}
    ${w.map(E=>l`<${Te} board=${e} ...${E} look=${E.kind==="divert"?"chase":""} />`)}
    ${A&&l`<${ta} board=${e} way=${A} />`}
    ${cA(m,A).map(E=>l`<g class=${j({receding:v.includes(E.to)})}><${Jn} ...${{board:e,game:t,way:E}} /></g>`)}
    ${(A!=null&&A.airlift?[(U=A.to)!=null?U:A.at]:(D=A==null?void 0:A.exposed)!=null?D:[]).map(E=>k(E,Q))}
  `}function aA(e){var s;let t=e.filter(({kind:r})=>Pf.includes(r)),n=t.filter(r=>le(r)==="back");if(n.length===t.length&&((s=n[0])==null?void 0:s.kind)==="flee")return[];let o=e.filter(({kind:r})=>r==="divert").map(({to:r})=>r);return[...new Set(n.map(({to:r})=>r))].filter(r=>!o.includes(r))}var Zi=({explorers:e},t)=>e.some(n=>n.includes(t));function Ut({board:e,hex:t,children:n}){return t?l`<g transform=${Y(N(e,t))}>${n}</g>`:null}var Gt=e=>l`<polygon class="ring-casing" points=${Vi} /><polygon
      class="ring ${e}"
      points=${Vi}
    />`;function Ji({board:e,lit:t}){let{x:n,y:o,width:s,height:r}=bt(e),i=[...new Set(t)].map((a="")=>`M${Kt(50,N(e,a))}z`);return l`<path class="veil" d="M${n} ${o}h${s}v${r}h${-s}z${i.join("")}" />`}function Jn({board:e,game:t,way:{to:n="",cost:o,tolls:s},lacking:r}){var m;let{bear:i=0,...a}=(m=t.items[n])!=null?m:{},c=Object.keys(a).length>0,f=i?25+4*i:c?Zi(t,n)?-28:-16:Zi(t,n)?24:0,u=(o==null?void 0:o.rope)||(o==null?void 0:o.fish);return l`<${Ut} board=${e} hex=${n}>
    <${zf} ...${{cost:o,tolls:s,lacking:r,y:f}} />
    ${!!(u&&i&&c)&&l`<g transform="translate(0 -37)"><${ce} items=${a} alone /></g>`}
  <//>`}function ta({board:e,way:{ropes_left:t={},tolls:n={}}}){let o=(s,r,i,a)=>l`<${Ut} ...${{board:e,hex:s}}
      ><g class=${r} transform="translate(${i})"
        ><circle r="15" /><${ce} items=${a} alone /></g
    ><//>`;return[...Object.entries(t).map(([s,r])=>o(s,"left-behind","-25 22",{rope:r})),...Object.entries(n).map(([s,r])=>o(s,"left-behind toll","27 22",{fish:r}))]}function cA(e,t){let n=({cost:r})=>{var i,a;return((i=r==null?void 0:r.rope)!=null?i:0)+((a=r==null?void 0:r.fish)!=null?a:0)},o=e.filter(({kind:r})=>r!=="divert").sort((r,i)=>n(i)-n(r));return[...new Map([...o,...t!=null&&t.to?[t]:[]].map(r=>[r.to,r])).values()].filter(n)}function cr({board:e,game:t,line:n,look:o="advised"}){let s=(f,u)=>l`<${Ut} ...${{board:e,hex:f}}>${u}<//>`,r=n.filter(({kind:f})=>f!=="end");function i({kind:f,at:u="",to:m,spin:p,turned:h}){let $=t.floes[u];if(!$||!["drift","rotate"].includes(f))return null;let A=l`<${Mt}
      board=${e}
      id=${$.id}
      degrees=${(h!=null?h:$.turned)*60}
    />`;return f==="drift"?s(m,l`<g class="ghost">${A}</g>`):s(u,l`<g class="turned ${o}" transform="translate(56 0)"
        ><circle r="31" /><g transform="scale(0.55)">${A}</g
        ><path class="spin" d=${we(p==="cw"?"cw":"ccw")} transform="scale(1.1)"
      /></g>`)}function a(f){let{at:u,to:m,path:p,gain:h}=f;return p?l`<${Te} board=${e} ...${f} look=${o} />`:s(m!=null?m:u,[!h&&Gt(o),h&&l`<g class="gained ${o}" transform="translate(-27 24)"
          ><circle r="16" /><${ce} items=${h} alone
        /></g>`])}function c({at:f,to:u,gain:m},p){let h=r.slice(0,p).filter(w=>!w.gain&&w.at===f).length,[$,A]=m?[-44,8]:[-34+24*h,-24-12*h];return s(f!=null?f:u,l`<g class="order ${o}" transform="translate(${$} ${A})"
        ><g><circle r="14" /><text y="7">${p+1}</text></g></g
      >`)}return l`
    <g class="plan">
      ${r.map(f=>f.kind==="drift"&&i(f))} ${r.map(a)}
      ${r.map(f=>f.kind==="rotate"&&i(f))}
      ${r.map(f=>l`<${ta} board=${e} way=${f} />`)}
      ${r.map(f=>{var u;return Object.keys((u=f.cost)!=null?u:{}).length>0&&f.at&&l`<${Jn} ...${{board:e,game:t}} way=${{to:f.at,...f}} />`})}
      ${r.length>1&&r.map(c)}
    </g>
  `}function Ff({board:e,colours:t,steps:n}){return n.map(({kind:o,seat:s=0,at:r,to:i,side:a,path:c})=>{let f=`trail colour-${t[s]}`,u=c!=null?c:r&&(i||a)?[r,i!=null?i:[]].flat():void 0;return u?l`<${Te} ...${{board:e,to:i,side:a,look:f}} path=${u} />`:l`<${Ut} board=${e} hex=${o==="take"?void 0:i!=null?i:r}
      >${Gt(f)}<//
    >`})}var jf={"video/mp4":"AAAAIGZ0eXBpc29tAAACAGlzb21pc28yYXZjMW1wNDEAAAXPbW9vdgAAAGxtdmhkAAAAAAAAAAAAAAAAAAAfQAABOIAAAQAAAQAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAwAAApl0cmFrAAAAXHRraGQAAAADAAAAAAAAAAAAAAABAAAAAAABOIAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAABAAAAAABAAAAAQAAAAAAAkZWR0cwAAABxlbHN0AAAAAAAAAAEAATiAAAAAAAABAAAAAAIRbWRpYQAAACBtZGhkAAAAAAAAAAAAAAAAAABAAAACgABVxAAAAAAALWhkbHIAAAAAAAAAAHZpZGUAAAAAAAAAAAAAAABWaWRlb0hhbmRsZXIAAAABvG1pbmYAAAAUdm1oZAAAAAEAAAAAAAAAAAAAACRkaW5mAAAAHGRyZWYAAAAAAAAAAQAAAAx1cmwgAAAAAQAAAXxzdGJsAAAAuHN0c2QAAAAAAAAAAQAAAKhhdmMxAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAABAAEABIAAAASAAAAAAAAAABDExhdmMgbGlieDI2NAAAAAAAAAAAAAAAAAAAAAAAAAAAGP//AAAALmF2Y0MBQsAK/+EAFmdCwArZHsBEAAADAAQAAAMACDxImSABAAVoy4PLIAAAABBwYXNwAAAAAQAAAAEAAAAUYnRydAAAAAAAAABQAAAAAAAAABhzdHRzAAAAAAAAAAEAAAAKAABAAAAAABRzdHNzAAAAAAAAAAEAAAABAAAAHHN0c2MAAAAAAAAAAQAAAAEAAAABAAAAAQAAADxzdHN6AAAAAAAAAAAAAAAKAAAAEgAAAAoAAAAKAAAACQAAAAkAAAAJAAAACQAAAAkAAAAJAAAACQAAADhzdGNvAAAAAAAAAAoAAAYDAAAGNQAABl8AAAaJAAAGsgAABtsAAAcAAAAHKQAAB1IAAAd7AAAChXRyYWsAAABcdGtoZAAAAAMAAAAAAAAAAAAAAAIAAAAAAAE4gAAAAAAAAAAAAAAAAQEAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAACRlZHRzAAAAHGVsc3QAAAAAAAAAAQABOIAAAAQAAAEAAAAAAf1tZGlhAAAAIG1kaGQAAAAAAAAAAAAAAAAAAB9AAAE8gFXEAAAAAAAtaGRscgAAAAAAAAAAc291bgAAAAAAAAAAAAAAAFNvdW5kSGFuZGxlcgAAAAGobWluZgAAABBzbWhkAAAAAAAAAAAAAAAkZGluZgAAABxkcmVmAAAAAAAAAAEAAAAMdXJsIAAAAAEAAAFsc3RibAAAAH5zdHNkAAAAAAAAAAEAAABubXA0YQAAAAAAAAABAAAAAAAAAAAAAQAQAAAAAB9AAAAAAAA2ZXNkcwAAAAADgICAJQACAASAgIAXQBUAAAAAAAPoAAAA/AWAgIAFFYhW5QAGgICAAQIAAAAUYnRydAAAAAAAAAPoAAAA/AAAACBzdHRzAAAAAAAAAAIAAABPAAAEAAAAAAEAAACAAAAAQHN0c2MAAAAAAAAABAAAAAEAAAABAAAAAQAAAAIAAAAIAAAAAQAAAAcAAAAHAAAAAQAAAAgAAAAIAAAAAQAAABRzdHN6AAAAAAAAAAQAAABQAAAAPHN0Y28AAAAAAAAACwAABf8AAAYVAAAGPwAABmkAAAaSAAAGuwAABuQAAAcJAAAHMgAAB1sAAAeEAAAAGnNncGQBAAAAcm9sbAAAAAIAAAAB//8AAAAcc2JncAAAAAByb2xsAAAAAQAAAFAAAAABAAAAPXVkdGEAAAA1bWV0YQAAAAAAAAAhaGRscgAAAAAAAAAAbWRpcmFwcGwAAAAAAAAAAAAAAAAIaWxzdAAAAAhmcmVlAAABrW1kYXQBGCAHAAAADmWIhAX///8PRQABV5+AARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcAAAAGQZo4C/qAARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcAAAAGQZpUAv6gARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcAAAAFQZpgF/UBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwAAAAVBmoAX9QEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAHAAAABUGaoBf1ARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwAAAAVBmsAX9QEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAHAAAABUGa4Bf1ARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcAAAAFQZsAFvUBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwAAAAVBmyAV9QEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAH","video/webm":"GkXfo59ChoEBQveBAULygQRC84EIQoKEd2VibUKHgQRChYECGFOAZwEAAAAAAA5VEU2bdLpNu4tTq4QVSalmU6yBoU27i1OrhBZUrmtTrIHGTbuMU6uEElTDZ1OsggGUTbuMU6uEHFO7a1Osgg4/7AEAAAAAAABZAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAVSalmoCrXsYMPQkBNgIRMYXZmV0GETGF2ZkSJiEDDjAAAAAAAFlSua0DIrgEAAAAAAABO14EBc8WIAAAAAAAAAAGcgQAitZyDdW5kiIEAhoVWX1ZQOIOBASPjg4Q7msoA4JCwgRC6gRCagQJVsIRVuYEBVe6BAOwBAAAAAAAAAgAArgEAAAAAAABo14ECc8WIAAAAAAAAAAKcgQAitZyDdW5kiIEAhoZBX09QVVNWqoNjLqBWu4QExLQAg4ECI+ODhAcnDgDhkZ+BAbWIQL9AAAAAAABiZIEQVe6BAGOik09wdXNIZWFkAQE4AUAfAAAAAAASVMNnQKFzc81jwItjxYgAAAAAAAAAAWfImEWjh0VOQ09ERVJEh4tMYXZjIGxpYnZweGfIoUWjiERVUkFUSU9ORIeTMDA6MDA6MTAuMDAwMDAwMDAwAHNzzmPAi2PFiAAAAAAAAAACZ8iZRaOHRU5DT0RFUkSHjExhdmMgbGlib3B1c2fIoUWjiERVUkFUSU9ORIeTMDA6MDA6MTAuMDA4MDAwMDAwAB9DtnVGFueBAKOhggAAgBoOAvmOyOHPlL6XHvqCbrACKyzDjNgL1wW2vRDSo6OBAACAEAIAnQEqEAAQAABHCIWFiJmEiAICAAwNYAD+/6tQgKOfggB5gBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggDxgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggFpgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggHhgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggJZgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggLRgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggNJgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggPBgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOYgQPoALEBAAUQrAAYADA/9AwAAAD+9rkAo5+CBDmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBLGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBSmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBaGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBhmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBpGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBwmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CB4GAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5iBB9AAsQEABRCsABgAMD/0DAAAAP72uQCjn4IH+YAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IIcYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4II6YAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IJYYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IJ2YAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IKUYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IKyYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4ILQYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4ILuYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjmIELuACxAQAFEKwAGAAwP/QMAAAA/va5AKOfggwxgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggypgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg0hgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg2ZgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg4RgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg6JgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg8BgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg95gBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOYgQ+gALEBAAUQrAAYADA/9AwAAAD+9rkAo5+CD/GAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEGmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEOGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEVmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEdGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEkmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEsGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEzmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5iBE4gAsQEABRCsABgAMD/0DAAAAP72uQAfQ7Z1ReLnghOxo5+CAACAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAHiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAPCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAWiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAeCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAliAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAtCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CA0iAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CA8CAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5iBA78AsQEABRCsABgAMD/0DAAAAP72uQCjn4IEOIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IEsIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IFKIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IFoIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IGGIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IGkIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IHCIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IHgIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjmIEHpwCRAQAFEBAUYADA/9AwAAD+/6tQgKOfggf4gBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgghwgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggjogBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgglggBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggnYgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggpQgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggrIgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggtAgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOYgQuPALEBAAUQrAAYADA/9AwAAAD+9rkAo5+CC7iAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDDCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDKiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDSCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDZiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDhCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDoiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDwCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CD3iAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5iBD3cAsQEABRCsABgAMD/0DAAAAP72uQCjn4IP8IAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IQaIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IQ4IAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IRWIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IR0IAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4ISSIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4ISwIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKgq6GfghM4ABkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0puBL3WihARhhWAcU7trkbuPs4EAt4r3gQHxggI78IEm"};var Wf=["pointerup","touchend","click","keydown","visibilitychange"];function lr(e){let t=()=>{document.hidden||e()};return Wf.forEach(n=>document.addEventListener(n,t,!0)),()=>Wf.forEach(n=>document.removeEventListener(n,t,!0))}var lA=6;function Hf(e){let t=On().awake!=="off"&&e;x(()=>{if(!t)return;let{hold:n,release:o}="wakeLock"in navigator?uA():fA(),s=()=>{n().catch(()=>{})};document.hidden||s();let r=lr(s);return()=>(r(),o())},[t])}function uA(){let e,t=()=>{e==null?void 0:e.then(n=>n.release()).catch(()=>{})};return{release:t,hold:()=>(t(),e=navigator.wakeLock.request("screen"))}}function fA(){let e=document.createElement("video"),t=navigator.vendor.startsWith("Apple");Object.assign(e,{className:"awake",muted:!t,disableRemotePlayback:!0}),e.setAttribute("playsinline",""),e.setAttribute("aria-hidden","true");for(let[n,o]of Object.entries(jf)){let s=`data:${n};base64,${o}`;e.append(Object.assign(document.createElement("source"),{type:n,src:s}))}return e.ontimeupdate=()=>{document.hidden?e.pause():e.currentTime>lA&&(e.currentTime=0)},"audioSession"in navigator&&Object.assign(Object(navigator.audioSession),{type:"ambient"}),document.body.append(e),{hold:()=>e.play(),release:()=>(e.pause(),e.remove())}}function Gf({panels:e,picked:t,onPick:n}){let o=t in e?t:Object.keys(e)[0];return l`
    <section class="panels">
      <div class="tabs">
        ${Object.entries(e).map(([s,{title:r,unread:i=0}])=>l`<button class="plain" aria-pressed=${s===o} onClick=${()=>n(s)}>
              ${r}${i>0&&l`<span class="badge">${i}</span>`}
            </button>`)}
      </div>
      ${Object.entries(e).map(([s,{content:r}])=>l`<div class="panel" hidden=${s!==o}>${r}</div>`)}
    </section>
  `}var dA=60;function qf({colour:e}){let t=Array.from({length:dA},(n,o)=>{let[s,r,i]=[1,2,3].map(c=>vt(`${o}`,c)),a={animationDelay:`${r*1.8}s`,animationDuration:`${2.4+i*1.8}s`};return l`<i style=${{left:`${s*100}%`,...a}} />`});return l`<div class="confetti colour-${e}" aria-hidden="true">${t}</div>`}var mA=["cheer","heart","gasp","laugh","bear"],pA=.618;function Go({client:e,table:t}){return mA.map(n=>l`<button
        class="reaction"
        title=${d(`reaction.${n}`)}
        disabled=${!Dn(t,"say")||!e.connected}
        onClick=${()=>e.query({type:"react",table:t.view.code,kind:n})}
      >
        <${wn} name=${n} label=${d(`reaction.${n}`)} />
      </button>`)}function Qf({table:{reactions:e,view:t},aside:n}){var s,r;let o=L((r=(s=e[e.length-1])==null?void 0:s.number)!=null?r:0).current;return l`<div class=${n?"floating aside":"floating"} aria-hidden="true">
    ${e.filter(({number:i})=>i>o).map(({kind:i,number:a,seat:c})=>l`<span
            key=${a}
            data-kind=${i}
            style=${{left:`${5+75*(a*pA%1)}%`}}
            >${c!==void 0&&l`<${J} of=${t} seat=${c} />`}<${wn}
              name=${i}
          /></span>`)}
  </div>`}var oe=(e,t,n)=>e.map((o,s)=>{var r;return{...n,hertz:o,at:((r=n.at)!=null?r:0)+s*t}}),[ur,fr,qo,Mn,Kf]=[523,659,784,1047,1175],Yf={turn:oe([qo,Kf],.12,{wave:"sine",seconds:.5,volume:.15}),again:[0,.7].flatMap(e=>oe([qo,Mn,Kf],.12,{wave:"sine",at:e,seconds:.45,volume:.18})),low:oe([Mn,Mn,Mn,Mn],.16,{wave:"square",seconds:.08,volume:.07}),step:oe([1500,1100,1400],.14,{wave:"noise",seconds:.09,volume:.5}),ice:[{wave:"noise",hertz:380,to:200,seconds:.35,volume:.5},{wave:"sine",hertz:190,to:120,at:.25,seconds:.14,volume:.15}],rope:[{wave:"noise",hertz:600,to:3e3,seconds:.22,volume:.45},{wave:"triangle",hertz:180,to:290,at:.2,seconds:.3,volume:.25}],swim:[{wave:"noise",hertz:2400,to:500,seconds:.45,volume:.5},...oe([320,420,360],.1,{wave:"sine",to:900,at:.15,seconds:.08,volume:.13})],bear:[...oe([125,141],0,{wave:"sawtooth",to:62,seconds:.9,volume:.14}),{wave:"noise",hertz:520,to:180,seconds:.8,volume:.7}],airlift:oe([200,230,260,290,320,340,320,290,260,230,200,180],.1,{wave:"noise",seconds:.09,volume:1.2}),camp:oe([ur,fr,qo,Mn],.09,{wave:"triangle",seconds:.5,volume:.16}),win:[...oe([ur,ur,fr,qo,fr],.14,{wave:"triangle",seconds:.25,volume:.2}),...oe([ur,fr,qo,Mn],.02,{wave:"triangle",at:.75,seconds:1.6,volume:.13})],stakes:[0,.7].flatMap(e=>oe([150,125],.2,{wave:"triangle",to:60,at:e,seconds:.18,volume:.4})),missed:[{wave:"sine",hertz:330,to:440,seconds:.7,volume:.14}],block:oe([220,165],.1,{wave:"square",seconds:.16,volume:.07})},hA=.008;function Xf(e,t){for(let{wave:n,hertz:o,to:s=o,at:r=0,seconds:i,volume:a}of t){let[c,f]=[e.currentTime+r,e.currentTime+r+i],[u,m]=n==="noise"?AA(e,i):$A(e,n),p=e.createGain();m.frequency.setValueAtTime(o,c),m.frequency.exponentialRampToValueAtTime(s,f),p.gain.setValueAtTime(0,c),p.gain.linearRampToValueAtTime(a,c+hA),p.gain.exponentialRampToValueAtTime(a/50,f),m.connect(p),p.connect(e.destination),u.start(c),u.stop(f)}}function $A(e,t){let n=Object.assign(e.createOscillator(),{type:t});return[n,n]}function AA(e,t){let n=e.createBuffer(1,e.sampleRate*t,e.sampleRate),o=n.getChannelData(0);for(let i=0;i<o.length;i++)o[i]=Math.random()*2-1;let s=Object.assign(e.createBufferSource(),{buffer:n}),r=Object.assign(e.createBiquadFilter(),{type:"bandpass"});return s.connect(r),[s,r]}var Vf,gA=(Vf=window.AudioContext)!=null?Vf:Reflect.get(window,"webkitAudioContext"),dr=new EventTarget,_t;function ea(){_t&&String(_t.state)==="interrupted"&&(_t.close(),_t=void 0),_t||(_t=new gA,_t.onstatechange=()=>dr.dispatchEvent(new Event("change")),dr.dispatchEvent(new Event("change"))),_t.resume().catch(()=>{})}lr(ea);function Zf(){let[e,t]=g((_t==null?void 0:_t.state)==="running");return x(()=>{let n=()=>t((_t==null?void 0:_t.state)==="running");return n(),dr.addEventListener("change",n),()=>dr.removeEventListener("change",n)},[]),On().sound!=="off"&&!e}function De(e){(_t==null?void 0:_t.state)==="running"&&it.sound!=="off"&&Xf(_t,Yf[e])}var yA=["missed","block"];function Jf(e){var c;let{board:t,view:n,latest:o}=e,[s,r]=[Ke(e),bn(e)],i=((c=n.result)==null?void 0:c.winner)!==void 0;mr(n.code,o,()=>{let f=o[o.length-1];f&&n.game&&!i&&wf(t,n.game,f).forEach(De)}),mr(n.code,i,()=>i&&De("win")),mr(n.code,s,()=>s&&yA.includes(s.kind)&&De(s.kind));let a=(r==null?void 0:r.goal)==="win"&&r.step_count;mr(n.code,a,()=>a&&De("stakes"))}function mr(e,t,n){let o=L("");x(()=>{o.current===e&&n(),o.current=e},[e,t])}function td(e){if(!e||z("award",e.kind)===e.kind)return;let{kind:t,count:n,most:o}=e;return{title:d(`award.${t}`),feat:d(`award.${t}.${o?"most":"feat"}`,{count:n})}}var na=[45e3,12e4,24e4],ed=[3e4,1e4],nd=900;function Qo({game:e,seats:t,clocks:n,result:o}){var c;let s=(c=e==null?void 0:e.decision)==null?void 0:c.seat;if(s===void 0||o||n!=null&&n.paused)return;let{kind:r,lent:i,out:a}=t[s];return r==="person"&&!i&&!a?s:void 0}function od(e,t){let[{clocks:n},o]=[e,Qo(e)];if(!n||o===void 0||n.running!==o)return[];let s=n.left[o]-Math.max(t-n.since,0),r=ed.map(i=>s-i).filter(i=>i>nd);return r.length<ed.length?[nd,...r]:r}var wA={turn:[120,80,120],again:[250,100,250,100,250],low:[60,60,60,60,60]},sd=["pointerdown","keydown"];function sa(e,{view:t,role:n}){let o=n.seats.find(r=>{var i,a;return r===((a=(i=t.game)==null?void 0:i.decision)==null?void 0:a.seat)});x(()=>{o!==void 0&&oa("turn")},[o]);let s=o!==void 0&&o===Qo(t);rd(e,t,s,oa),x(()=>{if(!s)return;let r=()=>ra(na,()=>oa("again")),i=r(),a=()=>(i(),i=r());return sd.forEach(c=>addEventListener(c,a,!0)),()=>{i(),sd.forEach(c=>removeEventListener(c,a,!0))}},[s,t.revision])}function yM(e,t){let[n,[o,s]]=[Qo(t),g(-1)];return rd(e,t,!0,De),x(()=>{if(n===void 0)return;let r=ra(na.slice(0,1),()=>(De("again"),s(t.revision)));return()=>(r(),s(-1))},[n,t.revision]),o===t.revision?n:void 0}function rd(e,t,n,o){var s;x(()=>ra(n?od(t,e.now()):[],()=>o("low")),[n,Qo(t),(s=t.clocks)==null?void 0:s.running])}function ra(e,t){let n=e.map(o=>setTimeout(t,o));return()=>n.forEach(clearTimeout)}function oa(e){var t,n;De(e),(t=navigator.userActivation)!=null&&t.hasBeenActive&&((n=navigator.vibrate)==null||n.call(navigator,wA[e]))}var id=12,vA=9,_A=38;function ca({table:e,rewind:t}){var m,p,h;let{board:n,view:o,role:s,story:r}=e,[i,a]=[Ke(e,t),t==null?void 0:t.past],c=(m=a==null?void 0:a.game)!=null?m:o.game;if(!c)return null;let f=a||s.seats.length>0?void 0:bn(e),u=a||(p=o.result)==null?void 0:p.winner;return l`<g class="stage">
    ${u!==void 0&&l`<${xA} board=${n} journeys=${r.journeys} colour=${o.colours[u]} />`}
    ${(f==null?void 0:f.goal)==="win"&&cd(n,c,f.seat).map($=>l`<g transform=${Y($)}><circle class="beacon" r="44" /></g>`)}
    ${!i&&(f==null?void 0:f.step_count)===o.step_count&&l`<${ad} board=${n} way=${(h=f.way)!=null?h:[]} />`}
    ${i&&l`<g
        key=${`${i.kind} ${i.step_count}`}
        class="moment colour-${o.colours[i.seat]}"
        data-kind=${i.kind}
        >${kA(n,c,i)}</g
      >`}
  </g>`}function xA({board:e,journeys:t,colour:n}){return t.map((o,s)=>{let r=(s-1)*vA,i=o.map(c=>N(e,c)).map(({x:c,y:f})=>({x:c+r/2,y:f+r})),a=at(bA(i));return l`<g class="journey colour-${n}" style=${{"--order":s}}>
      ${["casing","halo","ink"].map(c=>l`<polyline class=${c} points=${a} pathLength="1" />`)}
      ${la(i[0],s+1)}
    </g>`})}function bA(e){let[t,n=t]=e.slice(-2),o=_A/(Math.hypot(n.x-t.x,n.y-t.y)||1),s={x:n.x+(t.x-n.x)*o,y:n.y+(t.y-n.y)*o};return[...e.slice(0,-1),s]}function kA(e,t,{kind:n,seat:o,rival:s=o,path:r=[],way:i=[]}){let a=r.map(m=>N(e,m)),[c,f]=[a[0],a[a.length-1]],u=m=>l`<polyline class="streak ${m}" points=${at(a)} />`;switch(n){case"win":case"camp":return[u("gold"),Sn(f,"gold"),n==="win"&&pr(f,"cup")];case"bear":return[u("alarm"),Sn(f,"alarm"),ia(c,f,"bear")];case"chase":case"chase_over":return[u("alarm"),Sn(f,"alarm"),a.map(({x:m,y:p},h)=>la({x:m-32,y:p-32},h+1))];case"flight":return[u("alarm"),Sn(f,"foam"),pr(c,"paw")];case"airlift":return[u("air"),Sn(c,"alarm"),ia(c,f,"helicopter")];case"ride":return[u("foam"),Sn(f,"foam"),ia(c,f,"wave")];case"block":return cd(e,t,s).slice(0,1).map(m=>[Sn(m,"alarm"),pr(m,"barrier")]);case"lead":return t.explorers[o].map(m=>pr(N(e,m),"crown"));case"missed":return l`<${ad} board=${e} way=${i} />`}}function ad({board:e,way:t}){let n=t.map(({at:o,to:s})=>o!=null?o:s);return t.map(({at:o,to:s,path:r},i)=>{let a=(r!=null?r:[o!=null?o:[],s!=null?s:[]].flat()).map(p=>N(e,p));if(a.length===0)return null;let[c,[{x:f,y:u}]]=[at(a),a],m=n.slice(0,i).filter(p=>p===n[i]).length;return l`<g class="way">
      <polyline class="casing" points=${c} /><polyline points=${c} />
      <circle r="36" transform=${Y(a[a.length-1])} />
      ${t.length>1&&la({x:f-30+34*m,y:u-30},i+1)}
    </g>`})}var cd=(e,t,n)=>t.explorers[n].filter(o=>e.hexes[o].kind!=="camp").map(o=>N(e,o)).sort((o,s)=>o.x-s.x),la=(e,t)=>l`<g transform=${Y(e)}
    ><g class="numeral"><circle r="14" /><text y="6">${t}</text></g></g
  >`,Sn=(e,t)=>l`<g transform=${Y(e)}
    ><g class="burst ${t}">
      <circle r="44" />
      ${Array.from({length:id},(n,o)=>l`<path d="M0-54v-${o%2?10:20}" transform="rotate(${o*360/id})" />`)}
    </g></g
  >`,aa=({x:e,y:t})=>({x:e,y:t-44}),pr=(e,t)=>l`<g transform="${Y(aa(e))} scale(0.75)"
    ><g class="popping"><${js} name=${t} /></g
  ></g>`,ia=(e,t,n)=>l`<g
    class="travelling"
    style=${{"--from":ke(aa(e)),transform:ke(aa(t))}}
    ><g transform="scale(${t.x>e.x?-.9:.9} 0.9)"><${js} name=${n} /></g
  ></g>`;var ld=()=>Zf()&&l`<${ut} glyph="silence" label=${d("broadcast.sound")} onClick=${ea} />`;function ua({client:e,table:t}){let[n,o]=g(!1),s=he(t).length>0&&e.may("advise");return l`
    ${!t.view.result&&l`<${ld} />`}
    ${Dn(t,"say")&&!s&&l`<${ut} glyph="heart" label=${d("reaction.send")} onClick=${()=>o(!0)} />`}
    ${n&&l`<${MA} ...${{client:e,table:t}} close=${()=>o(!1)} />`}
  `}function MA({client:e,table:t,close:n}){let o=L(null);return x(()=>{var c;let s=document.activeElement,r=o.current;(c=r==null?void 0:r.querySelector("button"))==null||c.focus();let i=({target:f})=>(r==null?void 0:r.contains(f))||n(),a=["pointerdown","focusin"];return a.forEach(f=>addEventListener(f,i,!0)),()=>{a.forEach(f=>removeEventListener(f,i,!0)),r!=null&&r.contains(document.activeElement)&&(s==null||s.focus())}},[]),l`<div
    ref=${o}
    class="reaction-tray"
    role="group"
    aria-label=${d("reaction.send")}
    onKeyDown=${({key:s})=>s==="Escape"&&n()}
  >
    <${Go} ...${{client:e,table:t}} />
    <${ut} glyph="close" label=${d("common.close")} onClick=${n} />
  </div>`}function ud({client:e,table:t,rewind:n}){var w;let{view:o,role:s}=t;xf(e,t),Jf(t);let r=Ke(t,n),[i,a]=[s.seats.length>0,(w=o.result)==null?void 0:w.winner],c=r&&o.result&&!n.past,f=s.seats.length===1&&s.seats[0]===a;function u(){var v;if(c)return{...Zn(t),...f&&{text:d("ending.you_won")}};if(n.past)return r&&kn(o,r);let y=(v=bn(t))==null?void 0:v.goal;return r||y==="win"||y&&!i?Zn(t):void 0}let m=t.story.awards.map(td),p=s.seats.length===1&&m[s.seats[0]],h=(y,v)=>{var M;return{...y,player:void 0,note:(M=m[yn(o)[v]])==null?void 0:M.title}},$=u(),A=c&&a!==void 0&&(f||s.seats.length!==1);return l`
    <div class="banner" aria-hidden="true">
      ${($==null?void 0:$.text)&&$.kind!=="hope"&&l`<${Fo} key=${$.text} ...${{view:o,caption:$}} />`}
    </div>
    <p class="unseen commentary" aria-live="polite">${$==null?void 0:$.text}</p>
    <div class="over-the-page">
      <${Qf} table=${t} aside=${i&&!o.result} />
      ${c&&yn(o).length>0&&l`<div class=${j({ceremony:!0,ours:f})} aria-hidden="true">
          <h2><bdi>${$==null?void 0:$.text}</bdi></h2>
          ${p&&l`<p class="own-award"><strong>${p.title}</strong> ${p.feat}</p>`}
          <${Xn} rows=${Ws(o).map(h)} />
        </div>`}
      ${A&&l`<${qf} colour=${o.colours[a]} />`}
    </div>
  `}var SA=["opens","prepares"];function fd(e,{view:t,steps:n},o,s){var p,h,$;let[r,i]=g(null),a=((p=r==null?void 0:r.answer)==null?void 0:p.type)==="advice"?r.answer:void 0,c=o-((h=r==null?void 0:r.count)!=null?h:0),f=a&&c>0&&c<a.steps.length&&n.slice(o-c,o).every(({step:A},w)=>A===a.steps[w].step),u=r&&r.undos===t.undos&&(c===0||f);async function m(){let A={count:o,undos:t.undos};i(A);let w=await e.query({type:"advise",table:t.code,step_count:o});i(y=>y===A?{...A,answer:w}:y)}return x(()=>{r&&!u&&i(null)},[r,u]),x(()=>{s&&m()},[s&&o]),{ask:m,asked:!!u,answer:u?r.answer:void 0,done:c,line:u&&(($=a==null?void 0:a.choices)==null?void 0:$.slice(c))||[]}}function hr({table:{board:e,view:t},game:n,advice:{ask:o,asked:s,answer:r,done:i},label:a}){let c=L(null);x(()=>{var u;r&&((u=c.current)==null?void 0:u.scrollIntoView({block:"nearest"}))},[r]);function f(){if((r==null?void 0:r.type)==="refused")return ht(r);if((r==null?void 0:r.type)!=="advice")return d("study.thinking");let u=r.steps.slice(i).map(m=>{var p,h;return Hl(e,m,(h=(p=n.decision)==null?void 0:p.drawn)==null?void 0:h.id)});return l`${d("study.advice",{steps:u.join(d("list.clause"))})}${" "}<strong
        >${EA(t,r.merits)}</strong
      >`}return s?l`<p ref=${c} class="advice" aria-live="polite">${f()}</p>`:l`<button onClick=${o}>${a}</button>`}function EA({seats:e},t=[]){let n=t.filter(({kind:o})=>z("merit",o)!==o).map(({kind:o,to:s,seat:r=0,items:i})=>d(`merit.${o}${SA.includes(o)&&!i?".free":""}`,{to:s,name:S(e[r]),items:Pt(i!=null?i:{})}));return n.length?d("coach.why",{merits:n.join(d("coach.and"))}):d("coach.no_merit")}var $r=(e,t)=>Math.max(e.filter(n=>n.step_count<=t).length-1,0),to=(e,t)=>e.slice(0,t+1).filter(({seat:n})=>n!==void 0).length,Ar=(e,{percents:t=[]})=>ct(t.map((n,o)=>`${S(e.seats[o])} ${n}%`));var[fa,En,dd,da,ma]=[300,84,30,9,14],CA=7;function md({view:e,analysis:{standings:t,turning_points:n},count:o,onPick:s}){var $;let r=t.length-1,i=A=>A/(r||1)*fa,a=A=>(1-A)*En,c=$r(t,o),f=i(1),u=($=[1,2,5,10,20,50,100].find(A=>r/A<=CA))!=null?$:100,m=t.flatMap(({seat:A},w)=>A!==void 0&&to(t,w)%u===0?w:[]);function p(A){var k;let w=t.map(O=>O.step_count),[y,v]=[w.filter(O=>O<o).pop(),w.find(O=>O>o)],M={ArrowLeft:y,ArrowDown:y,ArrowRight:v,ArrowUp:v,Home:w[0],End:w[r]};A.key in M&&(A.preventDefault(),s((k=M[A.key])!=null?k:o))}let h=A=>l`
    <g class="colour-${e.colours[A]}">
      <polyline
        points=${t.map(({chances:w},y)=>`${i(y)},${a(w[A])}`).join(" ")}
      />
      <use
        href="#${Rt(e,A)}"
        transform="translate(${i(c)} ${a(t[c].chances[A])+2}) scale(0.36)"
      />
    </g>
  `;return l`
    <svg
      class="chart"
      viewBox="${-dd} ${-da} ${fa+dd+da} ${En+da+ma}"
      role="slider"
      tabindex="0"
      aria-valuemin="0"
      aria-valuemax=${r}
      aria-valuenow=${c}
      aria-valuetext="${d("study.after",{turn:to(t,c)})}: ${Ar(e,t[c])}"
      onKeyDown=${p}
      aria-label=${d("study.chart")}
    >
      ${t.map(({step_count:A,seat:w},y)=>w!==void 0&&n.includes(A)&&l`<rect class="turning" x=${i(y-1)} width=${f} height=${En} />`)}
      ${[0,.5,1].map(A=>l`<path class="level" d="M0 ${a(A)}H${fa}" /><text x="-6" y=${a(A)+3}>${A*100}%</text>`)}
      <text x="-6" y=${En+ma-2}>${d("study.turn")}</text>
      ${m.map(A=>l`<text class="tick" x=${i(A)} y=${En+ma-2}>${to(t,A)}</text>`)}
      <path class="now" d="M${i(c)} 0V${En}" />
      ${e.seats.map((A,w)=>h(w))}
      ${t.map(({step_count:A},w)=>l`<rect class="target" x=${i(w)-f/2} width=${f} height=${En} onClick=${()=>s(A)} />`)}
    </svg>
    <ul class="legend">
      ${e.seats.map((A,w)=>{var y;return l`<li><${J} of=${e} seat=${w} /><bdi>${S(A)}</bdi>${(y=t[c].percents)==null?void 0:y[w]}%</li>`})}
    </ul>
  `}function pd(e,{view:t}){var i,a;let[n,o]=g(null),s=!!e.may("analyse"),r=t.seats.filter(c=>c.out).length;return x(()=>{var c;!s||(c=t.game)!=null&&c.setup||e.query({type:"analyse",table:t.code}).then(f=>f.type==="analysis"&&o(f))},[s,(i=t.game)==null?void 0:i.turn,(a=t.game)==null?void 0:a.setup,t.status,r,e.state.server]),s&&(n!=null&&n.standings.length)?n:null}function hd({view:e,analysis:{standings:t},count:n}){var r;let o=t[$r(t,n)];if(e.result&&n===e.step_count&&e.result.reason!=="unfinished")return l`<div class="chances" />`;let s=`${d("study.chances")}: ${Ar(e,o)}`;return l`
    <div class="chances" role="img" aria-label=${s} title=${d("study.chances")}>
      ${(r=o.percents)==null?void 0:r.map((i,a)=>l`<span class="colour-${e.colours[a]}" style=${{flexGrow:i}}
            ><span><${J} of=${e} seat=${a} />${i}%</span></span
          >`)}
    </div>
  `}function pa({standings:e,turning_points:t}){return t.map(n=>{var u;let o=e.findIndex(m=>m.step_count===n&&m.seat!==void 0),[s,{percents:r=[],seat:i=0,swung:a=i}]=[e[o-1],e[o]],[c,f]=[(u=s.percents)==null?void 0:u[a],r[a]];return{start:s.step_count,turn:to(e,o),seat:i,swung:a,from:c,to:f}})}function $d({view:e,analysis:t,count:n,onStep:o,onPick:s}){let r=pa(t).map(({start:i,turn:a,seat:c,swung:f,from:u,to:m})=>{let[p,h]=[S(e.seats[c]),S(e.seats[f])],$={turn:a,player:p,name:h,before:`${u}%`,after:`${m}%`};return l`
      <li key=${i}>
        <button class="plain" onClick=${()=>s(i)}>
          <${J}
            of=${e}
            seat=${c}
          />${d(c===f?"study.swing":"study.swing.other",$)}
        </button>
      </li>
    `});return l`
    <div class="lines analysis" role="group" aria-label=${d("study.title")}>
      <${md} ...${{view:e,analysis:t,count:n}} onPick=${o} />
      ${r.length>0&&l`<h3>${d("study.turning_points")}</h3>
          <ol>
            ${r}
          </ol>`}
    </div>
  `}function eo({key:e,code:t}){return/^[a-z]$/i.test(e)?e.toLowerCase():e.length===1&&e>"ɏ"&&/^Key[A-Z]$/.test(t)?t[3].toLowerCase():e}var IA={win:"star tent me",home:"tent west me",bear:"rival west bear",shoo:"west bear me",flee:"west me bear",walk_west:"floe west me",climb_west:"west rope me",swim_west:"floe west swimmer",island:"crag west me",set_out:"west me hut",lead:"west west me",catch_up:"me west me",ride_west:"west rider",ride_east:"rider east",ride_north:"north rider",ride_south:"south rider",sidestep:"north me south",step_back:"me east",fish:"fish fish me",stock:"loot plus me",block:"jag rival",draw:"plus floe",pave:"floe floe me",wait:"clock me",place_north:"north floe",place_middle:"east floe west",place_south:"south floe",place_west:"tent floe",place_east:"floe hut",start_north:"north me hut",start_middle:"me hut",start_south:"south me hut",fly_north:"north hut bear",fly_middle:"east hut bear",fly_south:"south hut bear"},Ad=["north","east","south","west"],BA={bear:.85,tent:.85,hut:.9,crag:.75},OA=42;function gd({view:e,seat:t,suggestion:{idea:n,choices:o}}){var c;let s=(f,u,m=0)=>l`<use href="#${f}" transform="translate(0 ${m}) scale(${u})" />`,r=Rt(e,t);function i(f){var u,m,p,h;switch(f){case"me":return s(r,.9,4);case"rival":return s(Rt(e,(u=n.seat)!=null?u:t),.9,4);case"rider":return[s("floe",1.7,5),s(r,.75,0)];case"swimmer":return[s(r,.9,7),l`<path class="wave" d="M-21 8q5-7 10 0t11 0 11 0 10 0v22h-42z" />`];case"jag":return[s("floe",1.4),l`<path class="jag" d="M8-20l8 6-7 7 9 7-9 7 7 7-8 6" />`];case"loot":return s(Object.keys((p=(m=o.find(({gain:$})=>$))==null?void 0:m.gain)!=null?p:{})[0],1.4);case"star":return l`<path class="star" d="M0-19 5-6l14 1L8 4l4 14L0 10l-12 8 4-14-11-9 14-1z" />`;case"plus":return l`<path class="sign" d="M-9 0H9M0-9V9" />`;case"clock":return l`<path class="sign" d=${we("clock")} transform="scale(1.5)" />`;default:return Ad.includes(f)?l`<path
          class="sign"
          d=${we("arrow")}
          transform="rotate(${90*Ad.indexOf(f)}) scale(1.4)"
        />`:s(f,(h=BA[f])!=null?h:1.35,f==="tent"?5:0)}}let a=((c=IA[n.kind])!=null?c:"me").split(" ");return l`
    <svg class="idea-picture" viewBox="-70 -26 140 52" aria-hidden="true">
      ${a.map((f,u)=>l`<g transform="translate(${OA*(u-(a.length-1)/2)} 0)">${i(f)}</g>`)}
    </svg>
  `}var yd=(e,{seats:t},{kind:n,seat:o=0})=>d(`${e}.${n}`,{name:S(t[o])}),gr=(e,{idea:t})=>yd("idea",e,t);function wd(e,{deeds:t,choices:n}){let o=t.filter(({kind:c})=>c!=="end"||t.length===1).map(c=>yd("deed",e,c)),[s,r]=[o.slice(0,-1).join(d("guide.comma")),o[o.length-1]],i=c=>n.reduce((f,{cost:u})=>{var m;return f+((m=u==null?void 0:u[c])!=null?m:0)},0),a=["rope","fish"].map(c=>[c,i(c)]).filter(([,c])=>c);return[d(s?"guide.story":"guide.story.short",{first:s,last:r}),a.length>0&&d("guide.cost",{items:Pt(Object.fromEntries(a))}),n.some(({airlift:c})=>c)&&d("guide.airlift")].filter(Boolean).join(" ")}var vd=(e,t)=>ct(t.map(n=>gr(e,n)));var LA=["move","flee","station","airlift"];function _d(e,t){let{table:n,guide:o}=e,{active:s,shown:r,suggestions:i,playing:a}=o;if(!n.role.seats.some(f=>n.view.seats[f].guide))return{};let c=s&&l`<${TA} ...${e} />`;if(!r){let f=i&&d("guide.offered",{ideas:vd(n.view,i)}),u=d(t&&!e.game.setup?"guide.pick.first":"guide.pick"),m=f&&l`${u} <span class="unseen">${f}</span>`;return{guide:{cards:c,invitation:m}}}return{guide:{cards:c},choices:[],newcomer:void 0,words:[d("guide.shown",{idea:gr(n.view,r)}),wd(n.view,r)],marks:()=>!a&&l`<${NA} ...${e} suggestion=${r} />`,row:l`
      <button class="primary" disabled=${a} onClick=${o.play}>
        <span class="face"><${H} name="play" /> ${d("guide.play")}</span>
      </button>
      <button class="plain" disabled=${a} onClick=${()=>o.pick()}>
        ${d("guide.by_hand")}
      </button>
    `}}function TA({table:{view:e},game:t,guide:n}){var c;let{suggestions:o,shown:s,playing:r}=n;DA(n);function i(f,u){var h,$;let[m,p]=[gr(e,f),f===s];return l`
      <button
        key=${u}
        class=${j({idea:!0,shown:p})}
        data-idea=${f.idea.kind}
        aria-label=${p?d("guide.play.named",{idea:m}):m}
        aria-keyshortcuts=${u+1}
        disabled=${r}
        onClick=${()=>n.press(f)}
      >
        <${gd} ...${{view:e,suggestion:f}} seat=${($=(h=t.decision)==null?void 0:h.seat)!=null?$:t.turn} />
        <span class="idea-title">${m}</span>
        ${p&&!r&&l`<span class="idea-play"><${H} name="play" /></span>`}
      </button>
    `}let a=n.failed?l`<button onClick=${n.ask}>${d("guide.failed")}</button>`:l`<p>${d("guide.thinking")}</p>`;return l`
    <div class="ideas" role="group" aria-label=${d("guide.label")}>
      ${(c=o==null?void 0:o.map(i))!=null?c:a}
    </div>
  `}function DA({suggestions:e,shown:t,pick:n,press:o}){rt(()=>{let s=({target:a},c=".hex")=>a instanceof Element&&a.closest(c);function r(a){if(a.repeat||a.ctrlKey||a.metaKey||a.altKey||s(a,"input")||document.querySelector("dialog"))return;let f=eo(a),u=e==null?void 0:e[Number(f)-1];u?o(u):t&&(f==="Escape"||f.startsWith("Arrow")&&s(a))&&n()}let i=a=>t&&s(a)&&n();return addEventListener("keydown",r,!0),addEventListener("pointerdown",i,!0),()=>{removeEventListener("keydown",r,!0),removeEventListener("pointerdown",i,!0)}})}function NA({table:{board:e,view:t},game:n,suggestion:{choices:o}}){var f,u,m;let{drawn:s,seat:r=0}=(f=n.decision)!=null?f:{},i=o.find(({kind:p})=>p==="place"),a=o.filter(({kind:p})=>LA.includes(p)).pop(),c=o.flatMap(({at:p,to:h,path:$=[]})=>[p,h,...$]).filter(Boolean);return l`
    ${c.length>0&&!((u=n.decision)!=null&&u.at)&&l`<${Ji} ...${{board:e,lit:c}} />`}
    ${s&&l`<${Ut} board=${e} hex=${i==null?void 0:i.to}>
        <${Mt} board=${e} id=${s.id} degrees=${((m=i==null?void 0:i.turned)!=null?m:0)*60} />
        <${ce} items=${s.items} />
      <//>`}
    <${Ut} board=${e} hex=${a==null?void 0:a.to}>
      <use class="arriving" href="#${Rt(t,r)}" />
    <//>
    <${cr} ...${{board:e,game:n}} line=${o} />
  `}var RA=600;function xd(e,t,n){var A,w;let{code:o,revision:s,seats:r,clocks:i}=t.view,[a,c]=g({revision:-1}),u=n!==void 0&&!!r[n].guide&&he(t).some(({kind:y})=>y!=="end"),m=a.playing||u&&a.revision===s?a:{revision:s};async function p(){let y={revision:s};c(y);let v=await e.query({type:"suggest",table:o,revision:s});c(M=>M===y?{revision:s,answer:v}:M)}x(()=>{u&&!a.playing&&p()},[u,s,a.playing]);async function h(){var y;if(!(!m.shown||m.playing||e.state.pending)){c({...m,playing:!0});for(let[v,{step:M,kind:k}]of m.shown.choices.entries())if(v>0&&k!=="end"&&!i&&await zA(),!(((y=e.state.table)==null?void 0:y.view.code)===o)||!await e.decide({revision:s+v},M))break;c({revision:-1})}}let $=y=>m.playing||c({...m,shown:y});return{active:u||!!m.playing,suggestions:((A=m.answer)==null?void 0:A.type)==="suggestions"?m.answer.suggestions:void 0,failed:((w=m.answer)==null?void 0:w.type)==="refused"&&m.answer.code!=="stale",shown:m.shown,playing:!!m.playing,ask:p,pick:$,play:h,press:y=>y===m.shown?h():$(y)}}var zA=()=>new Promise(e=>setTimeout(e,RA));var PA=600;function bd({table:{steps:e,view:t},seen:n,shown:o,onPick:s}){let r=qt(()=>{let i=Math.max(e.length-PA,An(t,e));return e.slice(i).map((a,c)=>({played:a,count:i+c+1})).filter(({played:a})=>ve(a)).reverse().map(({played:a,count:c})=>{var u;let f=(u=a.seat)!=null?u:0;return l`
          <li
            key=${c}
            class=${j({news:c>n,ahead:c>o})}
            onClick=${s&&(()=>s(c))}
          >
            <${J} of=${t} seat=${f} />
            <span><bdi>${gn(t,a,c)}</bdi> ${Yn(a)}</span>
          </li>
        `})},[e,n,o,t.seats,it.language]);return l`<ol class="lines move-list" tabindex="0" aria-label=${d("table.moves.label")}>
    ${r} ${t.options.quick_start&&l`<li class="quiet">${d("step.quick_start")}</li>`}
  </ol>`}var UA=900,[FA,jA]=[1600,2600];function kd(e,{view:t,steps:n}){let[o,s]=g(1/0),[r,i]=g(null),[a,c]=g(!1),[f,u]=g(null),m=o>=t.step_count,p=Math.min(o,t.step_count),h=y=>s(y<t.step_count?y:1/0);function $(y,v){let M=y;for(;M>0&&n[M-1]&&!ve(n[M-1]);)M+=v;return Math.max(M,0)}let A=()=>Math.max($(p+1,1),An(t,n)),w=()=>$($(p,-1)-1,-1);return x(()=>{if(m&&(o<1/0||r)&&(s(1/0),i(null),c(!1)),m)return;let y=!0;return e.query({type:"look_back",table:t.code,step_count:p}).then(v=>y&&v.type==="past"&&i(v)),()=>{y=!1}},[m||p,t.undos]),x(()=>{if(!a||m||(r==null?void 0:r.step_count)!==p)return;let y=f&&A()>f.to,v=y?jA:p===(f==null?void 0:f.from)?FA:UA,M=setTimeout(()=>h(y?1/0:A()),v);return()=>clearTimeout(M)},[a,o,r]),{past:m?null:r,live:m,count:p,playing:a,later:A,earlier:w,go:(y,v=!1)=>(h(y),c(v),u(null)),replay:(y,v)=>(h(y),c(!0),u({from:y,to:v}))}}function Md({rewind:{live:e,count:t,playing:n,later:o,earlier:s,go:r},total:i,from:a}){return l`
    <div class="rewind">
      <${ut} glyph="back" label=${d("rewind.back")} onClick=${()=>r(s())} />
      <${ut}
        glyph=${n?"pause":"play"}
        label=${d(n?"rewind.pause":"rewind.play")}
        onClick=${()=>r(e?a:t,!n)}
      />
      <input
        type="range"
        min="0"
        max=${i}
        value=${t}
        aria-label=${d("rewind.slider")}
        onInput=${zt(c=>r(Number(c)))}
      />
      <${ut}
        glyph="next"
        label=${d("rewind.next")}
        disabled=${e}
        onClick=${()=>r(o())}
      />
    </div>
  `}function yr(e,t,n,o){let s=ha(t.width/n,e.width/3,e.width),r=s*e.height/e.width,i=t.x+(t.width-s)*o.x;return Aa(e,{x:i,y:t.y+(t.height-r)*o.y,width:s,height:r})}function Sd(e,t,n){let[o,s]=[t.x-n.x*t.width,t.y-n.y*t.height];return Aa(e,{...t,x:o,y:s})}function $a(e,t,{x:n,y:o}){return Aa(e,{...t,x:n-t.width/2,y:o-t.height/2})}function Aa(e,t){return{...t,x:ha(t.x,e.x,e.x+e.width-t.width),y:ha(t.y,e.y,e.y+e.height-t.height)}}var ha=(e,t,n)=>Math.min(Math.max(e,t),n);var wa=8,WA={x:.5,y:.5};function Cd(e){let[t,n]=g(e),o=L({points:new Map,dragged:!1}).current,s=t.width<e.width;function r(c){var h;let[f,u]=[o.points.get(c.pointerId),ga(c)],m=(h=[...o.points].find(([$])=>$!==c.pointerId))==null?void 0:h[1];if(!f||!(m||s)||!o.dragged&&!m&&ya(f,u)<wa)return;o.dragged=!0,o.points.set(c.pointerId,u);let p=c.currentTarget.getBoundingClientRect();if(m){let $=ya(u,m)/Math.max(ya(f,m),1);n(A=>yr(e,A,$,Ed(p,m)))}else{let $={x:(u.x-f.x)/p.width,y:(u.y-f.y)/p.height};n(A=>Sd(e,A,$))}}let i=c=>o.points.delete(c.pointerId);return{sight:t,close:s,handlers:{onPointerMove:r,onPointerUp:i,onPointerCancel:i,onPointerLeave:i,onPointerDown(c){o.points.size===0&&(o.dragged=!1),o.points.set(c.pointerId,ga(c))},onClickCapture(c){o.dragged&&c.detail&&c.stopPropagation()},onWheel(c){if(!c.ctrlKey&&!s)return;c.preventDefault();let f=Ed(c.currentTarget.getBoundingClientRect(),ga(c));n(u=>yr(e,u,Math.exp(-c.deltaY/300),f))}},look:c=>n(f=>$a(e,f,c)),showAll:()=>n(e),toggle:c=>n(s?e:$a(e,yr(e,e,2,WA),c))}}var ga=e=>({x:e.clientX,y:e.clientY}),ya=(e,t)=>Math.hypot(e.x-t.x,e.y-t.y),Ed=(e,{x:t,y:n})=>({x:(t-e.x)/e.width,y:(n-e.y)/e.height});var Id=["keydown","contextmenu","blur"];function Bd(e,t,n,{canLift:o,onLift:s,onPoint:r,onDrop:i}){let[a,c]=g(void 0),f=L(null),u=L(void 0),m=L(!1);function p({clientX:A,clientY:w,currentTarget:y}){let v=y.getBoundingClientRect(),M=t.width/v.width;return{x:t.x+(A-v.x)*M,y:t.y+(w-v.y)*M}}function h(){var A;(A=u.current)!=null&&A.over&&r(),u.current=void 0,c(void 0)}return rt(()=>{if(!a)return;let A=()=>(u.current=void 0,c(void 0)),w=y=>y instanceof KeyboardEvent&&y.key!=="Escape"||A();return Id.forEach(y=>addEventListener(y,w)),()=>(Id.forEach(y=>removeEventListener(y,w)),A())},[a,n]),{carried:a,piece:f,handlers:{onPointerDown(A){h(),m.current=!1;let w=Qr(e,p(A));A.isPrimary&&!A.button&&o(w)&&(u.current={down:A,from:w})},onPointerMove(A){var X;if(!u.current)return;if(!A.buttons)return h();A.stopPropagation();let{down:w,from:y,over:v}=u.current,M=Math.hypot(A.clientX-w.clientX,A.clientY-w.clientY);if(!v&&M<wa)return;let k=p(A),O=u.current.over=Qr(e,k);(X=f.current)==null||X.setAttribute("transform",Y(k)),v?O!==v&&r(O,!0):(A.currentTarget.setPointerCapture(A.pointerId),m.current=!0,c(y),s(y))},onPointerUp(A){let[{from:w="",over:y=""}={},{x:v,y:M}]=[u.current,p(A)],k=v>t.x&&v<t.x+t.width&&M>t.y&&M<t.y+t.height;h(),y&&y!==w&&k&&i(w,y)},onPointerCancel:h,onClickCapture(A){m.current&&A.detail&&A.stopPropagation()}}}}function Od({board:e,game:t,choices:n,picker:{selection:o,preview:s,walking:r,leads:i=[]}}){var c;if(!o.origin)return[...new Set(o.leading)].map(f=>{var h;let u=i.find(({at:$})=>$===f),{spin:m,side:p="N"}=(h=n.find(({step:$})=>$===(u==null?void 0:u.step)))!=null?h:{};return l`<${Ut} ...${{board:e,hex:f}}
        >${Gt("lead")}<g class="sign" transform="translate(-30 -32) scale(1.15)"
          ><circle r="16" /><path
            d=${we(m==="cw"||m==="ccw"?m:"arrow")}
            transform="rotate(${kt(p)})" /></g
      ><//>`});let a=(c=i.find(({at:f,step:u})=>s?u===s.step:f===o.origin))==null?void 0:c.move;return!a||r?null:l`
    <${Ut} board=${e} hex=${a.to}>${Gt("opened")}<//>
    <${Te} board=${e} ...${a} look="opened" />
    <${Jn} ...${{board:e,game:t,way:a}} />
  `}function Ld({board:e,game:t,hex:n,why:o}){var m;let{way:s,crossing:r,ropes:i,fish:a}=typeof o=="object"?o.args:HA,[c,f]=((m=r==null?void 0:r.split(" "))!=null?m:[n,n]).map(p=>N(e,p)),u=we("close");return l`
    ${s&&l`<${Te} board=${e} path=${s.split(" ")} to=${n} look="barred" />`}
    ${s&&l`<${Jn} ...${{board:e,game:t}} way=${{to:n,cost:{rope:i,fish:a}}} lacking />`}
    <g class="missed" transform=${Y({x:(c.x+f.x)/2,y:(c.y+f.y)/2})}>
      <circle r="14" /><path d=${u} transform="scale(0.8)" />
    </g>
  `}var HA={};var Td={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]},GA={n:1,p:-1};function Dd(e,t,n,o){var a;if(o in Td){let[c,f]=Td[o],u=String.fromCharCode(n.charCodeAt(0)+c)+(Number(n.slice(1))+f);return e.includes(u)?u:n}let s=GA[o];if(!s)return;let r=s>0?e:[...e].reverse(),i=r.indexOf(n)+1;return(a=[...r.slice(i),...r.slice(0,i)].find(c=>t.has(c)))!=null?a:n}var qA=Kt(50);function Nd({board:e,view:t,game:n,latest:o,choices:s,picker:r,camera:i,own:a,children:c}){let{selection:f,preview:u,look:m,why:p}=r,h=Object.keys(e.hexes),[$,A]=g(h[Math.floor(h.length/2)]),w=L(null),y=m?{choices:r.ways,selection:{origin:m.at,target:m.target,turned:0}}:{choices:s,selection:f},v=Of(y.choices,y.selection),M=Ht(y.choices,y.selection),{carried:k,piece:O,handlers:X}=Bd(e,i.sight,t.revision,r),[Q,G]=QA(),K=i.sight.width/i.sight.height,q=Math.floor(Math.min(G.width,G.height*K));function C(D){var ot;if(D.ctrlKey||D.metaKey||D.altKey)return;let E=Dd(h,v,$,eo(D));if(E)((ot=w.current)==null?void 0:ot.querySelector(`[data-hex="${E}"]`)).focus(),i.look(N(e,E)),r.onPoint(E);else if(D.key==="Enter"||D.key===" ")r.onTap($);else return;D.preventDefault()}let R=({pointerType:D,target:E})=>D==="mouse"&&!k&&r.onPoint(E.dataset.hex);function U(){var ot,gt;let D=k&&(!r.walking||(u==null?void 0:u.kind)==="drift")&&n.floes[k];if(D)return l`<${Mt} board=${e} id=${D.id} degrees=${D.turned*60} />`;let E=`#${Rt(t,(gt=(ot=n.decision)==null?void 0:ot.seat)!=null?gt:0)}`;return k&&l`<use href=${E} transform="translate(0 -30) scale(1.7)" />`}return l`
    <div ref=${Q} class="board-area" style=${{"--shape":K}}>
      <div
        class=${j({board:!0,looking:m})}
        style=${{width:`${q}px`,height:`${Math.round(q/K)}px`,"--legible":Mu(i.sight,q)}}
        data-own=${a}
        ...${i.handlers}
      >
        <${qs}
          ...${{board:e,game:n,latest:o}}
          colours=${t.colours}
          deciding=${s.length>0}
          figures=${t.figures}
          sight=${i.sight}
        >
          <${Uf}
            ...${{board:e,game:n,preview:u,...y}}
            walking=${r.walking}
            barred=${r.barred}
          />
          ${f.missed&&l`<${Ld} ...${{board:e,game:n,why:p}} hex=${f.missed} />`}
          ${c}
          ${!m&&!f.missed&&l`<${Od} ...${{board:e,game:n,choices:s,picker:r}} />`}
        <//>
        <svg
          ref=${w}
          viewBox=${zo(i.sight)}
          role="group"
          aria-label=${d("board.label")}
          ...${{onKeyDown:C,onPointerOver:R,...X}}
          onPointerLeave=${()=>r.onPoint()}
        >
          ${h.map(D=>l`
              <polygon
                key=${D}
                class=${j({hex:!0,marked:v.has(D)})}
                data-hex=${D}
                points=${qA}
                transform=${Y(N(e,D))}
                role="button"
                tabindex=${D===$?0:-1}
                aria-label=${Fl(e,n,t.seats,D,M.filter(({to:E})=>E===D),!!m)}
                onFocus=${()=>A(D)}
                onClick=${E=>r.onTap(D,E)}
              />
            `)}
          <g ref=${O} class="carried">${U()}</g>
        </svg>
      </div>
    </div>
  `}function QA(){let e=L(null),[t,n]=g({width:0,height:0});return rt(()=>{let o=e.current,s=()=>n(o.getBoundingClientRect()),r=new ResizeObserver(s);return s(),r.observe(o),()=>r.disconnect()},[]),[e,t]}function Rd(e,t,n){let[o,s]=g(void 0),r=n&&`${n.at} ${n.seat}`;return x(()=>{var c;if(!n||!r)return s(void 0);let i=!0,a=n.seat===void 0?"drift":"move";return(c=e.look)==null||c.call(e,n.at,n.seat).then(f=>{i&&f.type==="sight"&&s({key:r,ways:f.ways.filter(({kind:u})=>u===a)})}),()=>{i=!1}},[r,r&&t]),(o==null?void 0:o.key)===r?o==null?void 0:o.ways:void 0}function zd(e,t,n){let[o,s]=g({revision:-1,leads:[]}),r=o.revision===t;return x(()=>{var a;if(!n||r)return;let i=!0;return(a=e.scout)==null||a.call(e).then(c=>{i&&c.type==="leads"&&s({revision:t,leads:c.leads})}),()=>{i=!1}},[t,n]),n&&r?o.leads:void 0}function Pd({board:e,view:{revision:t},role:n},o,s,r){var Vt,ue,fe,Zt,se;let i=s.length>0,a=(ue=i?(Vt=o.decision)==null?void 0:Vt.seat:n.seats[0])!=null?ue:0,c=i&&((fe=o.decision)==null?void 0:fe.kind)==="turn",f=c&&!o.explorer_done&&!r.guided?o.explorers[a].filter(B=>e.hexes[B].kind!=="camp"):[],u={revision:t,selection:Bf(o,f)},[m,p]=g({...u,revision:-1}),h=m.revision===t&&i?m:u,{origin:$,half:A}=h.selection,w=s.filter(({kind:B})=>B==="rotate").map(({at:B})=>B),y=w.length>0&&!s.some(ir),v=w.includes($)&&A!=="explorer",M=zd(r,t,y||v),k=y?M==null?void 0:M.map(({at:B})=>B):void 0,O={...h.selection,leading:k},[X,Q]=g(void 0),G=X&&KA(o,X)?X:void 0;rt(()=>Q(void 0),[i]),rt(()=>{G||Q(void 0)},[G]);let K=Rd(r,o,G),q=K!=null?K:[],C=G&&{...G,target:(Zt=q.find(({to:B})=>B===G.target))==null?void 0:Zt.to},R=B=>(Q(void 0),p({...u,selection:B})),U=B=>B!==h.preview&&p({...h,preview:B});function D(B){r.pending||(p({...h,preview:void 0,sent:B}),r.play(B.step))}async function E(B,dt){let At=await r.explain(B.origin,dt);p(yt=>yt.selection===B?{...yt,why:At}:yt)}let ot=(B,dt)=>r.look&&Lf(o,B,a,dt),gt=L(!1);function xe(B,dt){if(gt.current&&dt&&Lc(dt))return;if(gt.current=!1,B===(C==null?void 0:C.at))return R(O),Q(ot(B,C));let At=B!==(C==null?void 0:C.target)&&q.some(({to:Vo})=>Vo===B);if(C&&At&&!f.includes(B))return Q({...C,target:B});if(!i)return Q(ot(B));if(C&&!ot(B))return R(O);let{play:yt,selection:Bt}=Ki(s,O,B);if(C&&(yt||Bt.target!==O.target))return Q(void 0);if(gt.current=!!yt,yt)return D(yt);let Jt=c&&!$,de=Bt.missed&&(Jt||B===O.missed)&&ot(B),me=B===$&&!Bt.origin?ot(B,{seat:a}):void 0,Ot=de||(me==null?void 0:me.seat)!==void 0&&me,Ne=Ot?Xe(Bt):Bt;R(Ne),Ot&&Q(Ot),Bt.missed&&(!Ot||Jt&&Ot.seat===void 0)&&E(Ne,B)}return{selection:O,look:C,ways:q,peering:!!(C&&!K),why:h.why,barred:typeof h.why=="object"?(se=h.why.args.way)==null?void 0:se.split(" "):void 0,preview:r.pending&&h.sent||h.preview,stuck:y,leads:M,walking:C?C.seat!==void 0:A!=="floe"&&(f.includes($!=null?$:"")||Ht(s,O).some(({kind:B})=>B!=="drift")),onSelect:R,onPreview:U,onPlay:D,onTap:xe,onCancel:()=>R(Xe(O)),onPoint(B,dt){let At=dt?{...O,half:void 0}:O,yt=C||O.target?[]:Ht(s,At);U(yt.find(({to:Bt,path:Jt})=>Jt&&Bt===B))},canLift:B=>f.includes(B)||s.some(({at:dt,to:At})=>At&&dt===B),onLift:B=>R(ar(s,O,B)),onDrop(B,dt){let At=ar(s,O,B),{play:yt,selection:Bt}=Ki(s,{...At,half:void 0},dt);if(yt)return D(yt);let Jt={...At,half:At.half&&"explorer"},de=Bt.target?{...Jt,target:dt}:{...Jt,missed:dt};R(de),de.missed&&E(de,dt)}}}var KA=(e,{at:t,seat:n})=>n===void 0?t in e.floes:e.explorers[n].includes(t);function Ud({board:e,team:t,colour:n}){let o=Object.keys(e.hexes).filter(i=>e.hexes[i].kind==="camp"),s=[...new Set(t)].filter(i=>!o.includes(i));function r(i,a){let{x:c,y:f}=N(e,i);return l`<path
      class="pointer"
      d="M-16 0 0-15v8h16V7H0v8z"
      transform=${Y({x:c+a*Ct*.72,y:f})}
    />`}return l`<g class="goal colour-${n}">
    ${[...s,...o].map(i=>l`<${Ut} ...${{board:e,hex:i}}>${Gt("own")}<//>`)}
    ${s.map(i=>r(i,-1))} ${o.map(i=>r(i,1))}
  </g>`}var Fd={x:-33,y:-45,width:66,height:90,rx:8},jd=()=>l`<g class="bag">
    <path
      d="M-24-18C-50 6-52 44-22 45h44C52 44 50 6 24-18l12-17q-10 6-18 1-9 6-18 1-9 5-18-1-8 5-18-1z"
    />
    <path class="fold" d="M-14-12q-9 10-11 22M15-12q8 9 10 19" />
    <path class="cord" d="M-25-18q25 8 50 0m0 0q13 4 12 19" />
    <use href="#floe" y="19" />
  </g>`,Wd=()=>l`<g class="playing-card back">
    <rect ...${Fd} />
    <path d="M0-20v40M-17-10l34 20M-17 10l34-20M-6-17l6 5 6-5M-6 17l6-5 6 5M-25-37h50v74h-50z" />
  </g>`,Hd=({card:{items:e,island:t}})=>l`<g class="playing-card">
    <rect ...${Fd} />
    ${t&&l`<path class="isle" d="M-26 38l9-13 10 3 9-9 13 9 5-2 6 12z" />`}
    <${ce} items=${e} alone=${!e.bear} />
  </g>`;function Gd({board:e,drawn:{id:t,card:n},turned:o}){let{items:s}=e.cards[n],r=d("action.in_hand",{floe:Do(e,{id:t,turned:o}),items:Pt(s)});return l`
    <svg key=${t} class="in-hand" viewBox="-50 -50 182 100" role="img" aria-label=${r}>
      <g class="pulled"><${Mt} board=${e} id=${t} degrees=${o*60} /></g>
      <${jd} />
      <g transform="translate(93 0) rotate(5)">
        <${Wd} />
        <${Hd} card=${e.cards[n]} />
      </g>
    </svg>
  `}var YA=3;function wr({table:{view:e},game:t},n,o){let[s,r]=XA(t,n,o);return d(`button.${s}`,{names:ct(r.map(i=>S(e.seats[i])))})}function qd(e,t){let{kind:n,at:o,to:s,side:r,spin:i,cost:a={},gain:c={}}=e,[f,u]=[Pt(a),Pt(c)],m=i!=null?i:r&&!s?"off":void 0,p=d(m?`action.${n}.${m}`:`action.${n}`,{at:o,to:s});return ct([!p.toLowerCase().includes(t.toLowerCase())&&t,p,r&&!s&&d(`side.${r}`),f&&d("action.pays",{items:f}),u&&d("action.gets",{items:u})].flatMap(h=>h||[]))}function va({explorers:e,decision:t},{kind:n,to:o=""}){let s=e.flatMap((i,a)=>i.includes(o)?a:[]),r=s.filter(i=>i!==(t==null?void 0:t.seat));return n!=="divert"?[]:r.length>0?r:s}function XA(e,t,n){var m,p;let{kind:o,at:s="",to:r,spin:i,cost:a={},gain:c={}}=t,f=(p=(m=e.decision)==null?void 0:m.seat)!=null?p:0,u=n.length>YA?".brief":"";switch(o){case"divert":{let h=va(e,t);return h.length>0?[h[0]===f?"divert.self":"divert.at",h]:[`divert.${r?r in e.floes?"floe":"island":"off"}${u}`,[]]}case"drift":{let h=e.explorers[f].includes(s)?"ride":"drift",$=!u&&le(t)==="onward";return[r?$?`${h}.west`:h:"drift.off",[]]}case"move":case"flee":{let h=n.filter(A=>A.kind===o).length===1,$=a.rope&&a.fish?"both":a.rope?"rope":"fish";return[h?o:`${o}.${$}${u}`,[]]}case"rotate":return[`rotate.${i}${u}`,[]];case"take":return[`take.${Object.keys(c)[0]}`,[]];case"draw":return[`draw${u}`,[]];default:return[o,[]]}}var VA=["move","take","fish"],ZA=3;function Qd({table:e,game:t,choices:n,picker:o,onUndo:s,children:r}){var K,q;let{board:i,view:a}=e,{selection:c,look:f,leads:u=[]}=o,m=(K=t.decision)==null?void 0:K.drawn,p=f||!m&&(c.target||c.origin&&!c.fixed),h=!t.explorer_done&&n.some(({kind:C})=>VA.includes(C)),$=Ye(n,c).sort((C,R)=>+(R.spin==="ccw")-+(C.spin==="ccw")),A=$.length>ZA,w=(q=u.find(({at:C})=>C===c.origin))==null?void 0:q.step;function y(C){let{step:R,kind:U,airlift:D,path:E,spin:ot}=C,[gt,xe]=[`${a.revision} ${R}`,()=>o.onPlay(C)],Vt=wr({table:e,game:t},C,$),ue=l`<${JA} ...${{table:e,game:t,choice:C,crowded:A}} /><span class="word"
        >${Vt}</span
      >`;if(U==="end"&&h)return l`<${Be}
        key=${gt}
        step=${R}
        label=${ue}
        question=${d("action.end.early")}
        onConfirm=${xe}
      />`;let fe=!D&&(c.target||R===w||U==="take"&&t.explorer_done||n.length===1),Zt=E||ot,se=()=>Zt&&o.onPreview(C),B=()=>Zt&&o.onPreview(),dt=u.some(At=>At.step===R);return l`
      <button
        key=${gt}
        class=${j({primary:fe,grave:D,leading:dt,chase:U==="divert"})}
        data-step=${R}
        aria-label=${qd(C,Vt)}
        title=${dt?d("button.leading"):void 0}
        onClick=${xe}
        onPointerEnter=${se}
        onPointerLeave=${B}
        onFocus=${se}
        onBlur=${B}
      >
        ${ue}
      </button>
    `}let v=(C,R)=>l`<${ut}
      class="square"
      glyph=${C}
      label=${d(`action.turn.${C}`)}
      onClick=${()=>o.onSelect(Wo(c,R))}
    />`,M=c.half==="floe"?"explorer":"floe",k=c.half&&!c.target&&l`<button
      key="half"
      class="other-half"
      data-half=${M}
      onClick=${()=>o.onSelect(Yi(c))}
    >
      ${M==="floe"?l`<${mt} name="floe" />`:l`<${J} of=${a} seat=${t.turn} />`}
      <span class="word">${d(`button.half.${M}`)}</span>
    </button>`,[O,X,Q]=p?["close","action.cancel",o.onCancel]:["undo","action.undo",s],G=m&&l`<${Gd} ...${{board:i,drawn:m}} turned=${c.turned} />`;return n.length===0&&r?l`<div class="controls idle">${r}</div>`:!m&&!Q&&n.length===0?null:l`
    <div class="controls">
      ${G}${m&&n.length>0&&[v("ccw",-1),v("cw",1)]}
      ${$.map(y)}${k}
      ${Q?l`<button key=${X} class="plain way-back" onClick=${Q}>
              <${H} name=${O} /><span class="word">${d(X)}</span>
            </button>`:!m&&l`<span class="way-back" />`}
    </div>
  `}function JA({table:{board:e,view:t},game:n,choice:o,crowded:s}){let{kind:r,at:i="",side:a,spin:c,turned:f=0,cost:u={},gain:m={},airlift:p,exposed:h}=o,[$,A]=[u,m].map(k=>Object.keys(k).length>0),w=va(n,o),y=()=>l`<svg class="icon" viewBox="-50 -50 100 100">
      <${Mt} board=${e} id=${n.floes[i].id} degrees=${f*60} />
    </svg>`,v=c!=null?c:a?"arrow":!$&&!A&&"done",M=$&&!(s&&(A||r==="divert"));return l`
    <span class="face" aria-hidden="true">
      ${(p||h)&&l`<${H} name="warning" />`}
      ${r==="draw"?l`<${mt} name="floe" />`:v&&l`<${H} name=${v} turned=${a?kt(a):0} />`}
      ${c&&y()}
      ${w.map(k=>l`<${J} of=${t} seat=${k} />`)}
      ${M&&l`<span class="due">−<${ji} counts=${u} /></span>`}
      ${A&&l`<span>+<${ji} counts=${m} /></span>`}
    </span>
  `}var no=e=>document.querySelector(e),Kd=()=>{var e;return(e=no('.hex[tabindex="0"]'))==null?void 0:e.focus()};function Yd({selection:e,onSelect:t,onCancel:n},o){let s=L(!1),r=L(null);rt(()=>{var f;let i=document.activeElement===document.body&&!((f=r.current)!=null&&f.isConnected);s.current&&i&&Kd();function a(u){var h;if(s.current=!0,u.target instanceof Element&&u.target.closest("input")||no("dialog")||u.ctrlKey||u.metaKey||u.altKey)return;let p={Escape:n,r:()=>no(".in-hand")&&t(Wo(e,u.shiftKey?-1:1)),u:o,e:()=>{var $;return($=no('[data-step="end"]'))==null?void 0:$.click()},a:()=>{var $,A;return(A=($=no(".controls .primary, .extras .primary"))!=null?$:no(".controls button, .offer button, .extras button, .extras a"))==null?void 0:A.focus()},b:Kd};(h=p[eo(u)])==null||h.call(p)}let c=[["focusin",()=>r.current=document.activeElement],["keydown",a],["pointerdown",()=>s.current=!1]];return c.forEach(([u,m])=>addEventListener(u,m,!0)),()=>c.forEach(([u,m])=>removeEventListener(u,m,!0))})}function Xd({game:e,picker:{selection:t,walking:n,look:o}}){let s=!o&&t.origin&&(n?"explorer":"floe");return l`<ul class="halves">
    ${Object.entries({floe:e.floe_done,explorer:e.explorer_done}).map(([r,i])=>l`<li class=${j({done:i,"in-use":r===s&&!i})} data-half=${r}>
          <span class="tick-box">${i&&l`<${H} name="done" />`}</span>
          <span aria-hidden="true">${d(`half.${r}`)}</span>
          <span class="unseen">${d(`half.${r}.${i?"done":"open"}`)}</span>
        </li>`)}
  </ul>`}function Vd(e){var a;let{game:t,choices:n,picker:o}=e,{selection:s}=o,r=(a=t.decision)==null?void 0:a.kind;if(s.target){if(r==="place")return d("advice.turn_floe");let c=Ye(n,s);return c.length===1?d("advice.confirm"):d(_e(c,"divert")?"advice.bear.either":"advice.prices")}return r==="bear"&&_e(n,"divert")!==_e(n,"flee")?d(_e(n,"flee")?"advice.bear.flee":"advice.bear.divert"):r!=="turn"?d(`advice.${r}`):(s.origin?o.walking?[tg(Ht(n,s))]:eg(e):ng(e)).map(c=>d(c)).join(" ")}function Zd(e){let{selection:t,preview:n}=e.picker,o=t.target?Ye(e.choices,t):[];if(o.length<2)return vi(n!=null?n:o[0]);let s=o.filter(({airlift:a,exposed:c})=>a||c);if(s.length===0)return vi(n);let r=s.find(({airlift:a})=>a),i=s.filter(({airlift:a})=>!!a==!!r).map(a=>d("warning.label",{label:wr(e,a,o)})).join(d("look.or"));return d(r?"warning.airlift.named":"warning.exposed.named",{labels:i})}var _e=(e,...t)=>e.some(({kind:n})=>t.includes(n));function tg(e){return e.length===0?"prompt.stranded":e.every(t=>le(t)==="back")?"prompt.reach.back":"prompt.reach"}function eg({choices:e,picker:{selection:t,leads:n=[]}}){let o=Ye(e,t),s=_e(o,"drift","recycle");if(!_e(o,"rotate"))return[s?"prompt.drift":"prompt.take"];let r=n.find(({at:i})=>i===t.origin);return r?[r.move?"prompt.lead":"prompt.lead.ride"]:[s?"prompt.steer":"prompt.steer.blocked"]}function ng({game:e,choices:t,picker:{stuck:n,leads:o}}){let s=t.filter(({kind:i})=>i==="move");if(_e(t,"end"))return t.length===1?["advice.end"]:s.length===0?["advice.last"]:[s.some(a=>le(a)==="onward")?"advice.explorer_left":"prompt.no_way_west"];let r=e.explorer_done&&_e(t,"take")?["prompt.take_first"]:[];return n&&(o!=null&&o.length)?[...r,e.explorer_done?"prompt.leads.later":"prompt.leads"]:n&&o&&!e.explorer_done?["prompt.leads.none"]:_e(t,"rotate","drift")?s.length>0?["advice.both.no_draw"]:[...r,_e(t,"draw","recycle")?"advice.floe_left":"advice.floe_left.no_draw"]:[...r,s.length?"prompt.draw.or":"prompt.draw"]}var og=700;function Jd({pending:e,words:t,headline:n,remark:o,tip:s,newcomer:r,compact:i,...a}){var q,C,R,U,D;let{table:c,game:f,choices:u,picker:m}=a,{why:p,look:h}=m,{view:$,role:A}=c,w=(R=(q=f.decision)==null?void 0:q.seat)!=null?R:(C=$.result)==null?void 0:C.winner,[y,v]=t!=null?t:ig(a),M=t||(U=f.decision)!=null&&U.at?y:n!=null?n:y,k=(typeof p=="object"?ht(p):p)||Zd(a),O=sg(e),X=!i&&u.length>0&&((D=f.decision)==null?void 0:D.kind)==="turn",Q=A.seats.map(E=>$.seats[E].out);function G(){if(O)return l`<span class="caution pending">${d("prompt.pending")}</span>`;if(k)return[t&&!h&&`${v} `,l`<span class="caution">${k}</span>`];if(h)return rg(a,h);if(!t&&!$.result&&Q.length>0&&Q.every(Boolean))return d(`prompt.out.${Q[0]}`);if(r===void 0||o&&u.length>0)return o||v;let E=d(`colour.${$.colours[r]}`);return d(w===r?"prompt.goal":"prompt.goal.waiting",{colour:E})}let K=O?l`<${H} name="clock" />`:w===void 0?l`<${mt} name="floe" />`:l`<${J} of=${$} seat=${w} />`;return l`
    <div class=${j({prompt:!0,acting:X})}>
      ${K}${X&&l`<${Xd} ...${{game:f,picker:m}} />`}
      <div role="status">
        <strong>${M}</strong>${" "}<span class="sequel">${G()}</span>
        ${s&&!k&&!O&&l`${" "}<span class="tip"><${H} name="bulb" />${d(`tip.${s}`)}</span>`}
      </div>
    </div>
  `}function sg(e){let[t,n]=g(!1);return x(()=>{if(!e)return n(!1);let o=setTimeout(()=>n(!0),og);return()=>clearTimeout(o)},[e]),e&&t}function rg({table:{board:e,view:t,role:n},picker:{ways:o,peering:s}},{at:r,seat:i,target:a}){if(s)return"";let c=o.filter(({kind:h})=>h==="move"),f=c.filter(({to:h})=>h===a).map(({cost:h={}})=>Pt(h));if(f.length>0){let h=f.join(d("look.or"));return d(h?"look.way":"look.way.free",{at:r,to:a,cost:h})}if(i===void 0){let h=o.filter(({side:$})=>$).map(({to:$})=>$!=null?$:d("look.off"));return h.length?d("look.floe",{at:r,to:h.join(d("look.or"))}):d("look.stuck",{at:r})}let m=n.seats.length===1&&n.seats[0]===i?d("look.yours"):d("look.theirs",{name:S(t.seats[i])});if(e.hexes[r].kind==="camp")return d("look.home",{who:m});let p=new Set(c.map(({to:h})=>h)).size;return p?d("look.reach",{who:m,count:p}):d("look.stranded",{who:m})}function ig(e){let{table:{view:t,role:n},game:o,choices:s}=e,{decision:r}=o;if(!r)return Ns(t);let i=S(t.seats[r.seat]);if(!n.seats.includes(r.seat)||t.seats[r.seat].out){let c=(o.turn+1)%t.seats.length,f=!o.setup&&n.seats.includes(c)&&!t.seats[c].out,u=d(`prompt.theirs.${r.kind}`,{name:i,at:r.at});return[f?`${u} ${d("prompt.next")}`:u,d("prompt.think")]}let a=r.at?"prompt.bear":"prompt.ours";return[d(n.seats.length>1?`${a}.named`:a,{name:i,at:r.at}),s.length?Vd(e):""]}function tm(e,t){var h,$,A,w;let{table:n,choices:o,picker:s}=e,{origin:r,target:i,missed:a}=s.selection,f=[o.length>0&&n.view.revision,r,i,a,(h=s.look)==null?void 0:h.at,($=s.look)==null?void 0:$.target].join(),u=L({});if(!t||i||a||s.why)return;if(u.current.moment!==f&&(u.current={}),u.current.tip)return u.current.tip;let m=(w=(A=I("tips"))==null?void 0:A.split(" "))!=null?w:[],p=ag(e).find(y=>!m.includes(y));return p&&W("tips",[...m,p].join(" ")),u.current={moment:f,tip:p},p}function ag({table:{board:e,view:t},game:n,choices:o,picker:s}){var f,u,m,p;let{kind:r,drawn:i}=o.length>0&&n.decision||{},a=(u=(f=s.look)==null?void 0:f.at)!=null?u:r==="turn"&&s.selection.origin;if(a){let h=s.look?s.ways:Ht(o,s.selection);return((p=e.floes[(m=n.floes[a])==null?void 0:m.id])==null?void 0:p.length)>0||h.some(({cost:A})=>A==null?void 0:A.rope)?["jagged"]:[]}if(i)return Object.entries(e.cards[i.card].items).filter(([$,A])=>{var w;return A>((w=i.items[$])!=null?w:0)}).map(([$])=>`no_${$}`);if(r!=="turn")return[];let c=Object.values(n.items).some(({bear:h})=>h);return[...n.supply.fish?[]:["no_fish"],...c?[t.options.rules===1?"bear.free":"bear"]:[]]}var cg=({x:e,y:t,width:n,height:o})=>({x:e+n/2,y:t+o/2});function em({table:e,game:t,latest:n,choices:o,player:s,now:r,top:i,waiting:a=o.length>0,underWay:c=o.length>0,newcomer:f,advised:u,words:m,headline:p,remark:h,offers:$,guide:A,row:w,extras:y,marks:v,children:M}){var Bt,Jt,de,me;let{board:k,view:O}=e,X=Pd(e,t,o,s),{selection:Q,look:G}=X;x(()=>{var Ot;(u==null?void 0:u.kind)==="place"&&X.onSelect({...Xe(Q),target:u.to,turned:(Ot=u.turned)!=null?Ot:0})},[u]);let K=Cd(qt(()=>bt(k),[k])),{kind:q,at:C}=(Bt=t.decision)!=null?Bt:{};x(()=>{q==="bear"&&C?K.look(N(k,C)):q!=="turn"&&o.length>0&&K.showAll()},[q,C,o.length>0]);let R=(Jt=t.explorers[e.role.seats[0]])!=null?Jt:[],U=(de=G==null?void 0:G.at)!=null?de:Q.origin,D=U!=null?U:R.find(Ot=>k.hexes[Ot].kind!=="camp"),E=l`<${ut}
    glyph=${K.close?"shrink":"magnify"}
    label=${d(K.close?"board.shrink":"board.magnify")}
    onClick=${()=>K.toggle(D?N(k,D):cg(K.sight))}
  />`,ot=o.length===1&&o[0].kind==="end"&&!s.undo,gt=L(-1);x(()=>{!ot||s.pending||gt.current===O.revision||(gt.current=O.revision,X.onPlay(o[0]))},[ot,s.pending,O.revision]),Yd(X,s.undo);let xe=((me=t.decision)==null?void 0:me.seat)===f&&(q!=="turn"||t.floe_done||t.explorer_done),Vt=U||xe||t.setup||u?void 0:f,ue=Vt!==void 0&&l`<${Ud} board=${k} team=${t.explorers[Vt]} colour=${O.colours[Vt]} />`,fe={table:e,game:t,choices:o,picker:X},Zt=!!(Q.target||Q.origin&&!Q.fixed),se=h||!Zt&&(A==null?void 0:A.invitation),B=!!G||!se&&(!A||Zt),dt=tm(fe,!!s.look&&!ue&&!u&&B),{seats:At}=e.role,yt=At.length===1?At[0]:At.find(Ot=>{var Ne;return Ot===((Ne=t.decision)==null?void 0:Ne.seat)});return l`
    <main class="match" data-revision=${O.revision} aria-busy=${s.pending}>
      <div class=${j({"one-screen":!0,"under-way":c,guided:A})}>
        ${i(E)}
        <${nf} ...${{table:e,game:t,now:r}} />
        <${Nd} ...${{board:k,view:O,game:t,latest:n,choices:o,picker:X,camera:K,own:yt}}>
          ${ue}${v({...Q,origin:U})}
        <//>
        <section class=${j({decision:!0,ours:a})}>
          <${Jd}
            ...${{...fe,words:m,headline:p,tip:dt}}
            remark=${se}
            compact=${!!(A!=null&&A.cards)&&!Zt}
            newcomer=${Vt}
            pending=${s.pending}
          />
          ${$}${!Zt&&(A==null?void 0:A.cards)}
          <${Qd} ...${fe} onUndo=${s.undo}>${w}<//>
        </section>
      </div>
      <div class="extras">${y}</div>
      <${er} board=${k} game=${t} />
      ${M}
    </main>
  `}function nm({client:e,table:t,game:n,watching:o,rewind:s,advice:r}){let{view:i}=t,{past:a,count:c}=s,f=kf(e,t),u=e.may("branch")&&l`<${lg} ...${{client:e,table:t,count:c}} />`;return a?l`<div class="actions">
      ${u}
      ${a.game.decision&&e.may("advise")&&l`<${hr} label=${d("study.ask")} ...${{table:t,game:n,advice:r}} />`}
    </div>`:i.result&&[i.result.reason==="unfinished"&&l`<div class="actions">${u}</div>`,l`<${If} ...${{client:e,table:t,watching:o,review:f,rewind:s}} />`]}function lg({client:e,table:{view:t,role:n},count:o}){let[[s,r],[i,a]]=[g(!1),Qt()];if(!s)return ft("study.branch",()=>r(!0));let c=f=>{let m=n.seats.includes(f)&&!e.identity.me&&t.seats[f].name||Ls(Nt());a(()=>e.make({type:"branch",table:t.code,step_count:o,name:m,seat:f}))};return l`
    <span class="asking" role="group" aria-label=${d("study.branch.as")}>
      <span>${d("study.branch.as")}</span>
      ${t.seats.map((f,u)=>l`<button disabled=${i||!e.connected} onClick=${()=>c(u)}>
            <${J} of=${t} seat=${u} /><bdi>${S(f)}</bdi>
          </button>`)}
      ${ft("action.cancel",()=>r(!1))}
    </span>
  `}function om({client:e,table:t,game:n,watching:o,top:s}){var me,Ot,Ne,Vo;let{board:r,view:i,role:a,steps:c}=t,f=kd(e,t),{past:u}=f,m=pd(e,t),p=!!(m&&pa(m).some(({start:pt})=>pt===(u==null?void 0:u.step_count))),h=fd(e,t,(me=u==null?void 0:u.step_count)!=null?me:i.step_count,p&&!!e.may("advise")),[[$,A],[w,y]]=[g(""),zs(t)],[v,M]=g(!1),k=a.seats.find(pt=>{var pe;return pt===((pe=n.decision)==null?void 0:pe.seat)}),O=xi(c,k!=null?k:a.seats[0]);sa(e,t),Hf(!i.result);let X=xd(e,t,k),Q={pending:e.state.pending,play:pt=>e.decide(i,pt),undo:!u&&a.seats.includes((Ot=i.may_undo)!=null?Ot:-1)?()=>e.decide(i):void 0,async explain(pt,pe){let Zo=await e.query({type:"explain",table:i.code,at:pt,to:pe});return Zo.type==="refused"?Zo:""},look:(pt,pe)=>e.query({type:"look",table:i.code,at:pt,seat:pe,step_count:u==null?void 0:u.step_count}),scout:()=>e.query({type:"scout",table:i.code})},G=(Ne=u==null?void 0:u.step_count)!=null?Ne:c.length,K=u?c.slice(Math.max(G-1,0),G):t.latest,q=K.filter(ve).slice(-3).map(pt=>`${gn(i,pt,G)} ${Yn(pt)}`);function C({origin:pt,target:pe}){var Ca;if(h.line.length>0)return l`<${cr} board=${r} game=${(Ca=u==null?void 0:u.game)!=null?Ca:n} line=${h.line} />`;let Zo=i.result?[]:c.slice(Math.max(O,An(i,c))),Im=pt||pe?[]:u?K:Zo;return l`<${Ff} board=${r} colours=${i.colours} steps=${Im} />`}let R=i.result||O===c.length?0:O,U=a.seats.length>0&&!i.result,D=m&&!U&&l`<${hd} ...${{view:i,analysis:m}} count=${f.count} />`,E=[(!U||!f.live)&&l`<${Md} ...${{rewind:f,from:R}} total=${i.step_count} />`,u&&D,l`<${nm}
      ...${{client:e,table:t,watching:o,rewind:f,advice:h}}
      game=${(Vo=u==null?void 0:u.game)!=null?Vo:n}
    />`,!u&&D],ot=u&&d("rewind.showing",{count:u.step_count,total:i.step_count}),gt=he(t).length>0,xe=!u&&gt&&!X.active&&e.may("advise"),Vt=xe&&he(t).length>1&&l`<${ut} glyph="bulb" label=${d("study.hint")} onClick=${h.ask} />`;function ue(){return u||i.result?null:U?k===void 0?jl(i,c,Math.max(O,xi(c))):xe&&h.asked&&l`<${hr} ...${{table:t,game:n,advice:h}} />`:l`<${qi} table=${t} bare /><span class="otherwise"
          >${d("prompt.watching")} ${d("prompt.think")}</span
        >`}function fe(){return u?l`<button class="primary" onClick=${()=>f.go(1/0)}>
        ${d(i.result?"rewind.end":"rewind.live")}
      </button>`:i.result?l`<${Cf} ...${{client:e,table:t,watching:o}} />`:!U&&l`<${Go} ...${{client:e,table:t}} />`}let Zt=!i.result&&l`<${Zs} ...${{client:e,table:t,watching:o}} />`,se=u?{game:u.game,choices:[],table:{...t,view:fg(i,u.step_count)},words:gt?[d("rewind.ours"),ot]:[ot,q.join(" ")]}:{game:n,choices:he(t),advised:h.line[0],newcomer:U?ug(t,k):void 0},B=(pt,pe)=>(f.go(pt,pe),scrollTo(0,0)),dt=l`<${bd}
    ...${{table:t,seen:O}}
    shown=${f.count}
    onPick=${B}
  />`,At=l`<button class="plain" onClick=${()=>B(R,!0)}>
    <${H} name="play" />${d("rewind.play")}
  </button>`,yt=l`<${Us} ...${{client:e,table:t,onSeen:y}} />`,Bt={moves:{title:d("table.moves"),content:[U&&At,dt]},chat:{title:d("chat.title"),content:!v&&yt,unread:w},...m&&{study:{title:d("study.title"),content:l`<${$d}
          ...${{view:i,analysis:m}}
          count=${f.count}
          onStep=${f.go}
          onPick=${B}
        />`}}},Jt=l`<${Ps} unread=${w} onClick=${()=>M(!0)} />`,de=a.seats.length>0&&l`<${ua} ...${{client:e,table:t}} />`;return l`
    <${em}
      ...${{table:t,latest:K,player:Q,extras:E,waiting:gt,offers:Zt,...se}}
      marks=${pt=>[C(pt),l`<${ca} ...${{table:t,rewind:f}} />`]}
      remark=${ue()}
      row=${fe()}
      underWay=${U&&!u}
      top=${pt=>s([de,Jt,Vt,pt])}
      now=${()=>e.now()}
      ...${U&&!u&&_d({table:t,game:n,guide:X},se.newcomer!==void 0)}
    >
      <${Gf} panels=${Bt} picked=${$} onPick=${A} />
    <//>
    <${ud} ...${{client:e,table:t,rewind:f}} />
    ${v&&l`<${nt} title=${d("chat.title")} onClose=${()=>M(!1)}><div class="panel">${yt}</div><//>`}
    <p class="unseen announcer" aria-live="polite">${u?"":q.join(" ")}</p>
  `}function ug({view:e,role:t,steps:n},o=t.seats[0]){let s=n.length===e.step_count&&!e.seats[o].out,r=n.some(i=>i.kind==="end"&&i.seat===o);return s&&!r?o:void 0}function fg(e,t){let n=e.seats.map(o=>{var s;return((s=o.out_at)!=null?s:e.step_count)<t?o:{...o,out:void 0}});return{...e,seats:n}}function sm(e,{name:t,has_pin:n}){let[o,s]=g(null),r=()=>s(null);async function i(a,c){n?s([a,c]):(await e.tell(a)).type!=="refused"&&c()}return[i,o&&l`<${dg} ...${{client:e,name:t,waiting:o,close:r}} />`]}function dg({client:e,name:t,waiting:[n,o],close:s}){let[r,i]=g(null);async function a(c){i(null);let f=await e.query({...n,current_pin:c});if(f.type==="refused")return i(f);s(),o()}return l`<${nt} title=${d("account.confirm.title",{name:t})} onClose=${s}>
    <${$n}
      focused
      label=${d("account.current_pin")}
      action=${d("account.confirm")}
      onPin=${a}
    />
    <p class="caution" role="status">${r&&ht(r)}</p>
    <p class="quiet">${d("account.confirm.forgot")}</p>
  <//>`}function m3({client:e,own:t}){let{token:n,name:o,has_pin:s}=t,[r,i]=g(""),a=ye(e,{type:"list_devices",token:n},t),c=(a==null?void 0:a.type)==="devices"?a.devices:[],f=()=>i(""),[u,m]=sm(e,t),p=()=>e.identity.leave(t).then(()=>ie("./")),h=()=>u({type:"erase",token:n},p),$=!s&&c.length<2;return l`
    <section class="card">
      <h2>${d("account.title",{name:o})}</h2>
      <div class="actions">
        ${ft("who.title",()=>i("who"))}${ft("account.rename",()=>i("rename"))}
      </div>
      <${pg} ...${{own:t,confirmed:u}} others=${c.length>1} />
      <h3>${d("account.devices")}</h3>
      <ul class="devices">
        ${c.map(A=>l`<${hg} key=${A.device} ...${{client:e,own:t,device:A,confirmed:u}} />`)}
      </ul>
      <div class="actions">
        <${_a} ...${{client:e,token:n}} />
        <${$g} ...${{client:e,own:t}} />
        <${Be}
          label=${d("account.sign_out")}
          question=${d($?"account.sign_out.stranded":"account.sign_out.sure",{name:o})}
          onConfirm=${p}
        />
        ${Wt("account.erase",h)}
      </div>
    </section>
    ${m}
    ${r==="rename"&&l`<${mg} ...${{client:e,own:t,close:f}} other=${()=>i("other")} />`}
    ${["who","other"].includes(r)&&l`<${Ri} ...${{client:e,close:f}} newcomer=${r==="other"} onChosen=${()=>ie("./")} />`}
  `}function mg({client:e,own:{token:t,name:n},close:o,other:s}){async function r(i){let{type:a}=await e.tell({type:"rename_player",token:t,name:i});a==="you"&&o()}return l`<${nt} title=${d("account.rename")} onClose=${o}>
    <p>${d("account.rename.does",{name:n})}</p>
    <${ne}
      label=${d("account.new_name")}
      name=${n}
      action=${d("common.save")}
      onName=${r}
    />
    <button class="plain" onClick=${s}>${d("account.not_me",{name:n})}</button>
  <//>`}function pg({own:{token:e,has_pin:t},confirmed:n,others:o}){let[[s,r],[i,a]]=[g(!1),g(!0)],c=!!t&&o;function f(m){let p=!!m&&c&&i;r(!1),n({type:"set_pin",token:e,pin:m,sign_out_others:p},()=>r(!0))}let u=t?s?"account.pin_saved":"account.has_pin":"account.why_pin";return l`
    <${$n}
      label=${d(t?"account.new_pin":"account.pin")}
      action=${d("common.save")}
      onPin=${f}
    />
    ${c&&l`<label class="tick"><input type="checkbox" checked=${i} onChange=${()=>a(!i)} />${d("account.sign_out_others")}</label>`}
    <div class="actions">
      <span class="quiet" role="status">${d(u)}</span>
      ${t&&Wt("account.drop_pin",()=>f())}
    </div>
  `}function hg({client:e,own:{token:t},device:{device:n,label:o,seen:s,this:r},confirmed:i}){let a=o!=null?o:d("account.unknown_device"),c=s&&d("account.seen",{date:Uo(s)}),f=()=>i({type:"remove_device",token:t,device:n},()=>e.identity.refresh());return l`<li>
    <span><bdi>${a}</bdi> <small class="quiet">${r?d("account.this"):c}</small></span>
    ${!r&&l`<${Be} label=${d("account.remove")} question=${d("account.remove.sure",{name:a})} onConfirm=${f} />`}
  </li>`}function $g({client:e,own:{token:t}}){var s;let n=(s=e.state.server)==null?void 0:s.named_url;if(!n||location.href.startsWith(n))return null;async function o(){let r=await e.tell({type:"invite",token:t});r.type==="invitation"&&location.assign(`${n}#player=${r.invitation}`)}return l`<button onClick=${o}>
    ${d("account.lasting",{address:new URL(n).hostname})}
  </button>`}function _a({client:e,token:t,link:n="./"}){let[o,s]=g(""),{server:r}=e.state;async function i(){let a=await e.tell({type:"invite",token:t});a.type==="invitation"&&s(a.invitation)}return[ft(n==="./"?"account.add_device":"menu.move_seat",i),o&&r&&l`<${_n}
        label=${d("account.device_link")}
        link=${re(r,`${n}#player=${o}`)}
      />`]}var xa=(e,t)=>e&&(()=>(t(),e()));function rm(e){let{client:t,table:n,server:o,close:s}=e,{code:r,status:i,seats:a,clocks:c,rated:f,event:u,spectators:m,spectators_muted:p}=n.view,h=L(i);return x(()=>{i!==h.current&&s()},[i]),l`
    <ul class="seats">
      ${a.map(({kind:$},A)=>$!=="empty"&&l`<${Ag} ...${e} seat=${A} />`)}
    </ul>
    ${n.view.game&&l`<${er} board=${n.board} game=${n.view.game} />`}
    <p class="quiet">
      ${Rs(n.view)}
      ${i==="playing"&&(f!=null&&f.length)&&!u?` ${d("menu.rated")}`:""}
    </p>
    <div class="actions">
      ${Wt("menu.draw",xa(t.may("offer_draw"),s))}
      ${ft(c!=null&&c.paused?"menu.resume":"menu.pause",t.may("pause"),{paused:!(c!=null&&c.paused)})}
      ${ft(p?"menu.unmute_spectators":"menu.mute_spectators",t.may("mute"),{muted:!p})}
      ${Wt("menu.close",xa(t.may("close"),s))}
    </div>
    <h3>${d("menu.share")}</h3>
    <p>
      <span class="code">${r}</span>
      ${m>0&&d("table.spectators",{count:m})}
    </p>
    <${_n} label=${d("seating.invite")} link=${re(o,tt(r))} />
    <${Di} label=${d("menu.watch_link")} link=${re(o,tt(r,!0))} />
    <div class="actions">
      <a class="button" href="${tt(r)}&tv" onClick=${st}
        ><${H} name="screen" />${d("tv.title")}</a
      >
      ${n.view.game&&l`<${jo} code=${r} />`}
    </div>
  `}function Ag({client:e,table:t,server:n,watching:o,close:s,seat:r}){let{view:i,role:a}=t,{muted:c}=i.seats[r],[f,u]=g(void 0),m=e.may("hand_over",r);async function p(){let y=Et();await(m==null?void 0:m({new_token:y}))&&u(y)}let{players:h}=e.identity.state,$=h.find(({number:y})=>y===i.seats[r].player),A=h.some(({token:y})=>y===e.token),w=a.seats.includes(r)&&!i.result;return l`
    <li>
      <${J} of=${i} seat=${r} /><${xn} table=${t} seat=${r} />
      <span class="actions">
        <${nr} ...${{client:e,table:t,seat:r}} />
        ${w&&($?l`<${_a} client=${e} token=${$.token} link=${tt(i.code)} />`:!A&&ft("menu.move_seat",()=>u(e.token)))}
        ${Wt("menu.resign",xa(e.may("resign",r),s))}
        ${ft("menu.lend",e.may("lend",r))}
        ${!o&&l`<${Pi} ...${{client:e,seat:r}} />`}
        ${ft(c?"menu.unmute":"menu.mute",e.may("mute",r),{muted:!c})}
        ${Wt("menu.hand_over",m&&p)}
        ${Wt("menu.remove",e.may("remove",r))}
      </span>
      ${i.game&&l`<${Hi} ...${{client:e,table:t,seat:r}} />`}
      ${f&&l`<${_n} label=${d("menu.seat_link")} link=${re(n,`${tt(i.code)}#seat=${f}`)} />`}
    </li>
  `}function im({client:e,state:t,code:n,watching:o}){let{server:s,noTable:r}=t,i=Ml(e,n,o);Tn(d(i&&he(i).length?"title.ours":"title.table",{code:n})),Bl(i==null?void 0:i.view),Pl(e,i);let a={client:e,table:i,server:s,watching:o},c=p=>i&&l`<${rm} ...${a} close=${p} />`,f=p=>l`<${Ge} rules=${i==null?void 0:i.view.options.rules} ...${{menu:c,tools:p}}
      >${i!=null&&i.view.event?l`<${au} client=${e} table=${i.view} />`:l`<${Dl} table=${i} />`}<//
    >`,u=r?ht(r):(i==null?void 0:i.view.result)&&d("result.closed"),m=()=>l`
    <main class=${j({anteroom:!0,wide:i&&!u})}>
      ${f()}
      ${i&&!u?l`<${pf} ...${a} />`:l`
              <section class="card">
                <p>${u||d("link.connecting")}</p>
                ${(r==null?void 0:r.code)==="damaged"&&l`<${jo} code=${n} />`}
                ${u&&l`<a class="button" href="./" onClick=${st}>${d("ending.lobby")}</a>`}
              </section>
            `}
    </main>
  `;return l`
    ${i!=null&&i.view.game?l`<${om} ...${a} top=${f} game=${i.view.game} />`:m()}
    ${i&&l`<${Ul} table=${i} />`}
    <${Ql} table=${i} />
  `}function vr({title:e,children:t}){return Tn(e),l`<main class="club">
    <${Ge}><h1>${e}</h1><//>${t}
  </main>`}var gg=[1,2,3,4,5],yg=[0,15,20,30,45],ba=6*3600,wg=3;function cm(e,t){let n=ye(e,{type:"list_events"},t),o=({entrants:s,idle_seconds:r})=>2*+(s>0)+ +(r<ba);return((n==null?void 0:n.type)==="events"?n.events:[]).filter(({status:s,idle_seconds:r})=>s==="open"||r<ba).sort((s,r)=>o(r)-o(s)||r.entrants-s.entrants)}async function lm(e,t,n){let o=await jt(e,n);return o?(e.events.tokens(t).token||Dt(t,Et()),e.events.follow(),(await Ol(e,t)("check_in",{name:o.name,...tn()})).type==="accepted"):!1}function u8({client:e,state:{server:t,lobbyEdition:n}}){return l`<${vr} title=${d("lobby.events")}>
    <${am} ...${{client:e,edition:n}} title=${d("event.current")} />
    <${am} ...${{client:e,edition:n}} title=${d("event.past")} finished most=${wg} />
    ${t&&l`<${_g} ...${{client:e,server:t}} />`}
  <//>`}function am({client:e,edition:t,title:n,finished:o=!1,tonight:s,most:r}){let[i,a]=g(void 0),[c,f]=g(!r),u=ye(e,{type:"list_events",finished:o,before:i},t);if((u==null?void 0:u.type)!=="events")return null;let m=u.events.filter(({status:$,idle_seconds:A})=>!s||$==="open"||A<ba).slice(0,c?void 0:r);if(m.length===0)return null;let p=()=>c?a(m[m.length-1].number):f(!0),h=c?u.more:!s&&u.events.length>m.length;return l`<section class="card tables">
    <h2>${n}</h2>
    <ul>
      ${m.map($=>l`<${vg} key=${$.code} event=${$} />`)}
    </ul>
    ${h&&l`<button class="plain" onClick=${p}>${d("lobby.more")}</button>`}
  </section>`}function vg({event:{code:e,name:t,status:n,entrants:o,time:s}}){let r=n==="finished"?Uo(s):d(`event.${n}`);return l`<li>
    <a href=${xt(e)} onClick=${st}>
      <span class="names"
        ><bdi><b>${t}</b></bdi
        ><span class="quiet">${r} · ${d("event.entrants",{count:o})}</span></span
      >
      <span class="verb">${d(n==="finished"?"event.standings":"event.enter")}</span>
    </a>
  </li>`}function _g({client:e,server:t}){let[[n,o],[s,r]]=[g(""),g(3)],[i,a]=g(0),[c,f]=g(""),[u,m]=Qt(xt),p=Ju(e,t,{seats:4,without:"starter"});async function h(){let $=await jt(e,c);if(!$)return null;let A=$.player,w=A!=null?A:Et(),y=await e.tell({type:"create_event",name:n.trim()||d("lobby.events"),round_seconds:i*60||void 0,token:w,rounds:s,seats:p.seats,options:p.chosen});return y.type!=="event_made"?null:(A||Dt(y.event,w),y.event)}return l`
    <${ee} class="card" onSend=${()=>m(h)}>
      <h2>${d("event.new")}</h2>
      <p class="quiet">${d("event.new.about")}</p>
      <div class="with-button">
        ${!e.identity.me&&l`<label class="field"
            >${d("name.label")}<input
              value=${c}
              onInput=${zt(f)}
              required
              pattern=".*\\S.*"
              maxlength="24"
              autocomplete="nickname"
          /></label>`}
        <label class="field">
          ${d("event.new.name")}
          <input
            value=${n}
            onInput=${zt(o)}
            placeholder=${d("lobby.events")}
            maxlength="60"
          />
        </label>
      </div>
      <${$t}
        legend=${d("event.new.rounds")}
        options=${gg.map($=>[$,$])}
        value=${s}
        onPick=${r}
      />
      ${p.askSeats(d("event.new.seats"))}
      <${$t}
        legend=${d("event.new.minutes")}
        options=${yg.map($=>[$,$||d("event.new.unlimited")])}
        value=${i}
        onPick=${a}
      />
      <details>
        <summary>${d("event.new.options")}</summary>
        <div class="stack">${p.questions}</div>
      </details>
      <button class="primary" disabled=${u||!e.connected}>
        ${d("event.new.create")}
      </button>
    <//>
  `}var um=e=>hm(e,pm(e,{board:qu(e)}));function fm(e,{level:t,rated:n}){let{board:o}=pm(e);return hm(e,{seats:2,board:o,...{quick_start:!0,start_when_full:!0,hints:!n}},t)}async function dm(e,t){var i,a;let n=await jt(e,ka(e));if(!n)return null;let o=(i=e.identity.me)==null?void 0:i.token,s=(a=o!=null?o:St(t)[0])!=null?a:Et();return o||Dt(t,s),(await e.tell({type:"join",table:t,token:s,...n,...tn()})).type==="accepted"?tt(t):null}async function mm(e,t){return await lm(e,t,ka(e))?xt(t):null}var ka=e=>e.identity.me?"":Nt(),pm=(e,t={})=>{var n,o;return Fi((o=(n=e.state.server)==null?void 0:n.offers)!=null?o:[],t)};async function hm(e,t,...n){let o=await jt(e,ka(e)),s=o&&await e.make({type:"create",...o,...tn(),...t},...n);return s&&tt(s)}var xg=5,bg=25;function $m(e){let[t,n]=g(en);return["mine","open","playing","finished"].map(o=>l`<${kg} key=${o} ...${{...e,which:o,ours:t,onOurs:n}} />`)}function kg({client:e,which:t,edition:n,ours:o,onOurs:s}){let[r,i]=g(xg),[{tables:a,more:c},f]=g({tables:[],more:!1});x(()=>{let m=!0;return(t==="mine"?_r(e):Mg(e,t,r)).then(p=>{m&&f(p),m&&t==="mine"&&s(p.tables.map(({code:h})=>h))}),()=>{m=!1}},[n,r]);let u=a.filter(({code:m})=>t==="mine"||!o.includes(m));return u.length===0?t==="open"?l`<p class="quiet">${d("lobby.none")}</p>`:null:l`
    <h3>${d(`lobby.${t}`)}</h3>
    <ul>
      ${u.slice(0,r).map(m=>l`<${Sg} key=${m.code} table=${m} ours=${t==="mine"} />`)}
    </ul>
    ${(c||u.length>r)&&l`<button class="plain" onClick=${()=>i(r+bg)}>${d("lobby.more")}</button>`}
  `}async function _r(e){var o;let{tables:t}=await e.tables({codes:en(),token:(o=e.identity.me)==null?void 0:o.token}),n=t.filter(({code:s,rematch:r})=>r&&St(s).length>0&&St(r).length===0);for(let{code:s,rematch:r=""}of n){for(let i of St(s).reverse())Dt(r,i);nn(r,!0)}return n.some(({rematch:s=""})=>St(s).length>0)?_r(e):{tables:t.sort((s,r)=>+!!s.result-+!!r.result),more:!1}}async function Mg(e,t,n){let{tables:o,more:s}=await e.tables({status:t});for(;s&&o.length<n;){let r=await e.tables({status:t,before:o[o.length-1].number});[o,s]=[[...o,...r.tables],r.more]}return{tables:o,more:s}}var Ma=({idle_seconds:e})=>new Date(Date.now()-1e3*e).toLocaleDateString(it.language,{month:"short",day:"numeric"});function Sg({table:e,ours:t}){let{code:n,seats:o,result:s}=e,r=s?0:o.filter(({kind:a})=>a==="empty").length,i=s?"see":t?"return":r?"join":"watch";return l`
    <li>
      <a href=${tt(n)} onClick=${st}>
        ${t?l`<span class="quiet day">${Ma(e)}</span>`:l`<span class="code">${n}</span>`}
        <span class="names">
          ${o.map((a,c)=>a.name&&l`<span class=${c===(s==null?void 0:s.winner)?"winner":""}><${J} of=${e} seat=${c} /><bdi>${S(a)}</bdi></span>`)}
          ${r>0&&l`<span class="quiet">${d("lobby.empty",{count:r})}</span>`}
        </span>
        <span class="verb">${d(`lobby.${i}`)}</span>
      </a>
    </li>
  `}function Sa(e,t,n){let o=({code:a})=>e.every(c=>c.code!==a),s=t.filter(o).filter(({maker:a,seats:c,attended:f,idle_seconds:u})=>a&&c.some(({kind:m})=>m==="empty")&&(f||u<300)),r=n.filter(o).filter(a=>a.idle_seconds<(a.attended?1200:300));return{own:e.filter(({result:a,status:c,idle_seconds:f})=>!a&&f<(c==="playing"?2678400:21600)).sort((a,c)=>a.idle_seconds-c.idle_seconds),joinable:s.sort((a,c)=>+!a.attended-+!c.attended),watchable:r.sort((a,c)=>Ko(c)-Ko(a)||c.number-a.number)}}var Ko=({seats:e})=>e.filter(({kind:t})=>t==="person").length;function Am(e){var o;let t=e.normalize("NFKC").toUpperCase(),[,n]=(o=t.match(/[?&](?:TABLE|EVENT)=(\w+)/))!=null?o:[];return n!=null?n:t.replace(/[^\p{L}\p{N}]/gu,"")}var Yo=2,Cg=12*3600;function ym(e,t){let[{own:n,joinable:o,watchable:s},r]=g(()=>Sa([],[],[]));x(()=>{let f=!0;return Promise.all([_r(e),e.tables({status:"open"}),e.tables({status:"playing"})]).then(([u,m,p])=>f&&r(Sa(u.tables,m.tables,p.tables))),()=>{f=!1}},[t]);let i=cm(e,t).slice(0,Yo);x(()=>{let f=i.map(({code:u})=>e.events.want(u,1));return()=>f.forEach(u=>u())},[i.map(({code:f})=>f).join()]);let c=[...gm([...s.slice(0,1).map(Og),...i.map(f=>Lg(e,f)),...o.map(f=>Ig(e,f))]).slice(0,Yo-Math.min(n.length,1)),...n.map(Bg)];return{calls:gm(c.slice(0,Yo)),gathering:n.find(f=>{var u;return f.gathers&&(f.maker===((u=e.identity.me)==null?void 0:u.name)||Ko(f)<2)})}}var gm=e=>e.sort((t,n)=>Number(n.awaited)-Number(t.awaited)),Ea=e=>e.seats.map(({name:t},n)=>t&&l`<${J} of=${e} seat=${n} />`),xr=({seats:e},t)=>ct(e.map(S).filter(n=>n&&n!==t)),Ig=(e,t)=>({key:t.code,icon:Ea(t),label:d("lobby.join.table",{name:t.maker}),detail:xr(t,t.maker),awaited:!0,enter:()=>dm(e,t.code)}),Bg=e=>({key:e.code,icon:Ea(e),label:d(`lobby.return.${e.status}`),detail:e.status==="playing"?`${Ma(e)} · ${xr(e)}`:xr(e),awaited:!!e.attended&&Ko(e)>1&&e.idle_seconds<21600,enter:async()=>tt(e.code)}),Og=e=>({key:`watch ${e.code}`,icon:Ea(e),label:d("lobby.watch.game"),detail:xr(e),awaited:!1,enter:async()=>tt(e.code,!0)});function Lg(e,{code:t,name:n,maker:o,idle_seconds:s}){var f,u;let{entrant:r,may:i=[]}=(u=(f=e.events.followed[t])==null?void 0:f.role)!=null?u:{},a=r!==void 0||i.includes("finish_event"),c=!a&&o;return{key:t,icon:l`<${H} name="podium" />`,label:c?d("lobby.join.event.by",{name:c}):d(a?"lobby.return.event":"lobby.join.event",{name:n}),detail:c?n:"",awaited:s<Cg,enter:async()=>a?xt(t):mm(e,t)}}function wm(e,t){let n=t.filter(o=>!e.includes(o));return e.map(o=>o!==void 0&&t.includes(o)?o:n.shift())}var Tg=700;function vm({calls:e,disabled:t,go:n}){let o=L(Array(Yo).fill(void 0)),s=o.current,r=e.map(({key:a})=>a);o.current=wm(s,r);let i=o.current.map((a,c,f)=>{let u=e[r.indexOf(a)];if(!u)return f.slice(c).some(Boolean)&&l`<span key=${c} />`;let[m,p]=[u===e[0]&&u.awaited,s[c]!==void 0];return l`<${Dg} key=${a} ...${{call:u,primary:m,usurps:p,disabled:t,go:n}} />`});return l`<div class="calls">${i.reverse()}</div>`}function Dg({call:{icon:e,label:t,detail:n,enter:o},primary:s,usurps:r,disabled:i,go:a}){let[c,f]=g(r);return x(()=>{let u=setTimeout(()=>f(!1),Tg);return()=>clearTimeout(u)},[]),l`<button
    class=${s?"call primary":"call"}
    disabled=${i||c}
    onClick=${()=>a(o)}
  >
    <span class="party">${e}</span>
    <span class="words"><bdi>${t}</bdi>${" "}<small>${n}</small></span>
    <${H} name="next" />
  </button>`}function _m({client:e}){let t=L(null),[n,o]=g(null),[s,r]=Qt();async function i(c){o(null);let f=await e.importRecord(c);return typeof f=="string"?f:(o(f),null)}function a({currentTarget:c}){var u;let[f]=(u=c.files)!=null?u:[];c.value="",f&&r(()=>i(f))}return l`
    <button disabled=${s||!e.connected} onClick=${()=>{var c;return(c=t.current)==null?void 0:c.click()}}>
      ${d(s?"lobby.importing":"lobby.import")}
    </button>
    <input ref=${t} type="file" accept=".json,.txt" hidden onChange=${a} />
    ${n&&l`<p class="caution" role="alert">${ht(n)}</p>`}
  `}var xm={history:"clock",ratings:"podium",events:"people",rules:"book",tv:"screen"};function bm({client:e,state:{server:t,lobbyEdition:n}}){let o=Object.entries(I("host")?{...xm,host:"key"}:xm);return l`
    <${vr} title=${d("lobby.rest")}>
      <nav class="pages" aria-label=${d("lobby.elsewhere")}>
        ${o.map(([s,r])=>l`<a class="button" href="?${s}" onClick=${st}><${H} name=${r} />${d(`lobby.${s}`)}</a>`)}
      </nav>
      <section class="card tables">
        <h2>${t?d("lobby.tables",{server:t.name}):d("link.connecting")}</h2>
        ${t&&l`<${$m} client=${e} edition=${n} />`}
        <${_m} client=${e} />
      </section>
      ${t&&l`<section class="card"><${_n} label=${d("lobby.invite")} link=${re(t,"./")} /></section>`}
      <footer class="credit">${d("lobby.credit")}</footer>
    <//>
  `}var Ng=6,Rg=200;function km({client:e}){let[t,n]=g(!1);return l`
    <button class="plain" onClick=${()=>n(!0)}>
      <${H} name="key" />${d("code.short")}
    </button>
    ${t&&l`<${nt} title=${d("code.title")} onClose=${()=>n(!1)}><${zg} client=${e} /><//>`}
  `}function zg({client:e}){let[[t,n],[o,s]]=[g(""),g("")],[r,i]=Qt(u=>u),a=L(null);x(()=>{var u;return(u=a.current)==null?void 0:u.focus()},[]);let c=Am(t);async function f(){if(c.length===Ng)return xt(c);let{tables:u}=await e.tables({codes:[c]});return u.length>0?tt(c):(s(c),null)}return l`
    <${ee} class="with-button" onSend=${()=>i(f)}>
      <label class="field">
        ${d("code.label")}
        <input
          ref=${a}
          class="code"
          value=${t}
          onInput=${zt(n)}
          maxlength=${Rg}
          autocapitalize="characters"
          autocomplete="off"
          spellcheck=${!1}
          enterkeyhint="go"
        />
      </label>
      <button class="primary" disabled=${r||!c}>${d("code.go")}</button>
    <//>
    <p class="caution" role="alert">${c&&c===o&&d("code.unknown",{code:c})}</p>
  `}function Mm(e){return fs().has("more")?l`<${bm} ...${e} />`:l`<${Pg} ...${e} />`}function Pg({client:e,state:{server:t,lobbyEdition:n}}){var p;Tn(d("title"));let[o,s]=Qt(h=>h),{calls:r,gathering:i}=ym(e,n),a=or(e),c=o||!e.connected,f=(p=r[0])==null?void 0:p.awaited,u=async()=>i?tt(i.code):um(e),m=(h,$,A)=>l`<a class="button plain" href="?${h}" onClick=${st}
      ><${H} name=${$} />${d(A)}</a
    >`;return l`
    <main class=${r.length>1?"lobby busy":"lobby"}>
      <${Ge} atHome><${Ts} /><//>
      <${lf} />
      <div class="ways">
        <${vm} ...${{calls:r,disabled:c,go:s}} />
        <${Ug} client=${e} />
        <button
          class=${f?"together":"together primary"}
          disabled=${c}
          onClick=${()=>s(u)}
        >
          <${H} name="people" />${d("lobby.together")}
        </button>
        <div class="with-button">
          <button
            class="wide"
            disabled=${c}
            onClick=${()=>s(()=>fm(e,a))}
          >
            ${d("new.bot")}
          </button>
          <${uf} ladder=${a} />
        </div>
        <nav aria-label=${d("lobby.elsewhere")}>
          ${m("tutorial","book","lobby.tutorial")}
          ${m("puzzle","bulb","lobby.puzzle.short")}
          <${km} client=${e} /> ${m("more","podium","lobby.rest")}
        </nav>
      </div>
      <p class="unseen" role="status">
        ${t?f&&r[0].label:d("link.connecting")}
      </p>
    </main>
  `}function Ug({client:e}){let[,t]=g("");return e.identity.me?l`<${Ys} client=${e} />`:l`<${hn}
    name=${Nt()}
    onName=${n=>(ls(n),t(n))}
  />`}function Sm({client:e,state:t,refused:n}){let[o,s]=g("");return l`
    <main class="anteroom">
      <${Ge} atHome
        ><h1>${d("title")}</h1>
        <${Ts}
      /><//>
      <${ee} class="card" onSend=${()=>e.tryPassword(o)}>
        <p role="alert">${Fg(t,n)}</p>
        <label class="field"
          >${d("door.password")}<input
            type="password"
            required
            autocomplete="current-password"
            value=${o}
            onInput=${zt(s)}
        /></label>
        <button class="primary">${d("door.enter")}</button>
      <//>
    </main>
  `}function Fg({unreachable:e,password:t},n){return e?d("door.unreachable"):t==="checking"?d("door.checking"):n.code==="wrong_password"&&!t?d("door.changed"):ht(n)}var oo=()=>import("./club.js?{edition}"),jg=Tt(oo,"History"),Wg=Tt(oo,"Leaderboard"),Hg=Tt(oo,"PlayerPage"),Gg=Tt(oo,"HostPage"),qg=Tt(oo,"EventList"),Qg=Tt(oo,"EventPage"),br=()=>import("./learn.js?{edition}"),Kg=Tt(br,"Rules"),Yg=Tt(br,"Tutorial"),Xg=Tt(br,"PuzzleList"),Vg=Tt(br,"PuzzleScreen"),Zg=()=>import("./tv.js?{edition}"),Jg=Tt(Zg,"Television"),t0=6e3,e0=["password_needed","wrong_password","too_many_guesses"];function Em({client:e}){let[t,n]=g(e.state);rt(()=>e.subscribe(n),[e]),On();let o=fs();Il(e,o),x(()=>{if(!t.notice)return;let c=setTimeout(()=>e.dismissNotice(),t0);return()=>clearTimeout(c)},[t.notice]);let{turnedAway:s,reconnecting:r,notice:i}=t;if(s&&e0.includes(s.code))return l`<${Ai} /><${Sm} ...${{client:e,state:t}} refused=${s} />`;let a=s?ht(s):r&&d(t.server?"link.reconnecting":"link.unreachable");return l`
    <${Ai} />
    ${n0(o,{client:e,state:t})}
    <${Cl} ...${{client:e,state:t}} watching=${o.has("watch")||o.has("tv")} />
    <div class="notices" role="alert">
      ${a&&l`<p class="notice trouble">${a}</p>`}
      ${i&&l`<p class="notice">${typeof i=="string"?d(i):ht(i)}</p>`}
    </div>
  `}function n0(e,t){let[n,o,s]=[mo(e),Gr(e),e.has("watch")];if(e.has("tv"))return l`<${Jg} ...${t} pinned=${n} event=${o} />`;if(o&&!n)return l`<${Qg} key=${o} ...${t} code=${o} />`;if(e.has("events"))return l`<${qg} ...${t} />`;if(e.has("host"))return l`<${Gg} ...${t} />`;if(e.has("history"))return l`<${jg} ...${t} route=${e} />`;if(e.has("ratings"))return l`<${Wg} ...${t} />`;let r=Number(e.get("player"));if(Number.isSafeInteger(r)&&r>0)return l`<${Hg} key=${r} ...${{...t,number:r}} />`;if(e.has("puzzles"))return l`<${Xg} ...${t} />`;let i=e.get("puzzle");return i!==null?l`<${Vg} key=${i} ...${{...t,puzzle:i}} />`:e.has("rules")?l`<${Kg} ...${t} />`:e.has("tutorial")?l`<${Yg} ...${t} lesson=${e.get("tutorial")} />`:n?l`<${im} key=${`${n} ${s}`} ...${{...t,code:n,watching:s}} />`:l`<${Mm} ...${t} />`}function Cm(e){e.subscribe(t=>{var o;let n=(o=t.server)==null?void 0:o.edition;!n||n===Ur||n===I("edition","sessionStorage")||!e.connected||o0(t)||(W("edition",n,"sessionStorage"),location.reload())})}function o0({table:e,pending:t}){var i;let n=e!=null&&e.view.result||e==null?void 0:e.view.game,o=n?[(i=n.decision)==null?void 0:i.seat,...n.setup?[]:[n.turn]]:[],s=document.activeElement,r=s instanceof HTMLInputElement&&s.type==="text"&&s.value;return t||r||(e==null?void 0:e.role.seats.some(a=>o.includes(a)))}var Xo=document.getElementById("app");Xo!=null&&Xo.firstChild?location.reload():Xo&&s0(Xo);async function s0(e){Fr("localStorage").length+Fr("sessionStorage").length>0&&await import("./strays.js?{edition}").then(s=>s.adoptStrays()).catch(co),Cc(),Ic(),addEventListener("hashchange",()=>location.hash.includes("=")&&location.reload());let t=new Os(new URL("ws",location.href).href.replace(/^http/,"ws"));Tc(),Nc(e),Cm(t);let n=()=>import("./staging.js?{edition}"),o=l`<${Kr.Provider} value=${n}><${Em} client=${t} /><//>`;xc().then(()=>ja(o,e))}export{Na as a,ja as b,Wa as c,l as d,j as e,g as f,x as g,rt as h,L as i,qt as j,nc as k,ic as l,Nt as m,Gm as n,Et as o,Fr as p,I as q,W as r,A0 as s,d as t,g0 as u,z as v,ht as w,S as x,ct as y,Bn as z,it as A,fs as B,xt as C,tt as D,re as E,ie as F,C0 as G,st as H,Tn as I,Bc as J,Ct as K,Ue as L,N as M,bt as N,kt as O,It as P,Y as Q,zc as R,Uc as S,Fc as T,Vr as U,q0 as V,Yc as W,he as X,Bs as Y,Ce as Z,Rt as _,Ai as $,mt as aa,J as ba,ye as ca,l1 as da,Ml as ea,Be as fa,H as ga,ut as ha,nt as ia,ee as ja,zt as ka,$t as la,Ls as ma,He as na,C1 as oa,ne as pa,yi as qa,Ol as ra,Ge as sa,Pt as ta,Hl as ua,Ns as va,yn as wa,Ql as xa,Fs as ya,js as za,wn as Aa,Xn as Ba,Ws as Ca,av as Da,cv as Ea,lv as Fa,nu as Ga,ou as Ha,wh as Ia,uv as Ja,fv as Ka,gv as La,yv as Ma,iu as Na,Mt as Oa,du as Pa,Sh as Qa,Eh as Ra,qs as Sa,Mu as Ta,Li as Ua,Ti as Va,_n as Wa,Di as Xa,Ni as Ya,Uu as Za,b_ as _a,Uo as $a,i$ as ab,O_ as bb,Hu as cb,L_ as db,ft as eb,Wt as fb,Vu as gb,Vn as hb,B$ as ib,Af as jb,bn as kb,kn as lb,Zn as mb,S2 as nb,xf as ob,Ke as pb,Fo as qb,bf as rb,td as sb,ca as tb,xA as ub,Uf as vb,Ut as wb,Gt as xb,cr as yb,Ff as zb,Hf as Ab,Gf as Bb,qf as Cb,Qf as Db,ea as Eb,Jf as Fb,yM as Gb,ld as Hb,pd as Ib,kd as Jb,$a as Kb,jd as Lb,Wd as Mb,Hd as Nb,em as Ob,m3 as Pb,vr as Qb,lm as Rb,u8 as Sb,am as Tb};
